# Model-written and model-labelled.
tools:
  create_candidate:
    summary: Add a candidate to the applicant tracking system
    does: add
    fields: {name: name, "job?": name}
    said:
      - Add a candidate, Farah Nouri, for the analyst job.
      - put the guy from the meetup in the system
      - Enter this CV into Greenhouse.
      - Start a profile for Tobias Lenz.
      - I met a great designer, Yun Park, and we have no record of her.
      - olga's referral isn't in our pipeline yet
      - A man handed in his résumé at the desk and should be considered.
  applications.advance:
    summary: Move an application to the next stage
    does: change
    fields: {candidate: name}
    said:
      - Move Farah's application to the next stage.
      - put tobias through to the final round
      - Progress the two we liked.
      - Shortlist Ms Achebe.
      - Yun aced the phone screen, so she goes on.
      - the panel was a unanimous yes on round two for marek
      - Dina passed the test and is still sitting in Applied.
  rejectApplication:
    summary: Reject an application
    does: remove
    fields: {candidate: name, "reason?": text}
    said:
      - reject colm's application
      - turn down the one from leeds
      - Pass on Mr Varga, politely.
      - drop sunil from the running
      - We all felt Bea isn't right for the role.
      - he has no work permit so we can't take him further
      - It's a no from the panel on this morning's applicant.
  schedule_interview:
    summary: Schedule an interview with a candidate
    does: add
    fields: {candidate: name, date: date, "time?": time}
    said:
      - Schedule an interview with Marek on Tuesday at ten.
      - get dina in to meet the team thursday
      - Line up a phone screen with Yun.
      - Pencil in Farah's panel for the 12th.
      - The CTO wants an hour with Tobias before Friday.
      - she's free tomorrow at 3 and so are the interviewers
      - We still haven't got a time to talk to Ms Achebe.
  Offers.Send:
    summary: Send an offer letter
    does: add
    fields: {candidate: name, salary: money}
    said:
      - Send Yun an offer letter at £55,000.
      - offer marek the job
      - Put 80k in writing to Dina.
      - Get the formal terms out to our top pick.
      - We've chosen Farah, at 47, and she's waiting for the paperwork.
      - he'll sign elsewhere unless he has something from us today
      - The board approved hiring Tobias on ninety thousand.
  job_posts.publish:
    summary: Publishes a job to the careers site
    does: add
    fields: {job: name}
    said:
      - publish the data engineer job to the careers site
      - put the receptionist ad up
      - Start advertising for a buyer.
      - take the qa vacancy live
      - Headcount for a second designer is approved and people need to be able to apply.
      - nobody outside can see the sales opening yet
      - The wording for the intern role is final, so it can go out.
  submit_scorecard:
    summary: Submit interview feedback
    does: add
    fields: {candidate: name, rating: [strong_no, "no", "yes", strong_yes], "notes?": text}
    said:
      - submit my interview feedback on marek a strong yes
      - put me down as a no on colm's scorecard
      - Log my verdict on Dina, good but junior.
      - Write up that Yun was excellent on system design.
      - My rating of Farah is missing from the debrief pack, and it's a yes.
      - the recruiter is chasing my assessment of sunil which is weak on sql
      - The record should show I scored Tobias highly.
  delete_candidate:
    summary: Erase a candidate's personal data
    does: remove
    fields: {candidate: name}
    said:
      - Erase the personal data of candidate Ivo Brandt.
      - wipe everything we hold on ms reyes
      - Purge that test applicant.
      - Scrub Colm from the database.
      - mr varga has invoked his right to be forgotten
      - her consent ran out in may so we can't keep the cv
      - We aren't allowed to hold Sunil's details any longer.
unserved:
  - Add a meeting room to the booking system.
  - move my desk to the third floor
  - Reject Olga's expense claim.
  - schedule the server backup for midnight
  - send flowers to reception
  - Our annual report needs publishing.
  - Submit the quarterly tax return.
  - erase the whiteboard in room 5
  - The printer toner should be added to the stationery order.
  - translate the data engineer job into spanish
  - print farah's application
  - Marek needs a background check.
  - Transcribe Tuesday's interview.
  - export the scorecards to csv
  - The offer letter template needs our new logo.
  - Merge Yun's two candidate profiles.
  - Take the receptionist ad down.
  - we have to rescind the offer to dina
  - Recover Ivo Brandt's erased profile.
  - The QA role is filled and shouldn't be advertised now.
  - delete the scorecard i submitted for colm
  - Retract the letter we sent Tobias.
  - Pay the agency's £6,000 fee.
  - we need a stand at the graduate fair
  - Order a laptop for the new hire.
  - Olga is owed her referral bonus.
talk:
  - What stage is Farah at?
  - we rejected forty people last week
  - When is Marek's interview?
  - Yun accepted the offer on the 3rd.
  - read me the feedback on dina
  - How many jobs are published?
  - Good candidates are scarce in August.
  - how long do we keep applicant data
  - Olga added him a while ago.
  - i sometimes think five rounds is a lot
  - find tobias's cv
  - That interview ran twenty minutes over.
