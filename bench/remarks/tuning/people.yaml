# Model-written and model-labelled.
tools:
  bookAbsence:
    summary: Apply for days off
    does: add
    fields: {person: name, from: date, "until?": date}
    said:
      - Apply for days off for Ines from the 3rd to the 7th.
      - Request a day off for Kofi on Monday.
      - put in for some time off for noor next week
      - Ask for time off for me on the 12th.
      - Book Pavel off for the whole of August.
      - Can you submit a holiday request for Gwen?
      - Dev needs Friday off, so put that through.
      - Apply for the 22nd and 23rd off for Marguerite.
      - could you book tariq off over half term
  requestTimeOff:
    summary: Submit a request for time off
    does: add
    fields: {start_date: date, "end_date?": date, "type?": [holiday, sick, parental, unpaid], "employee?": name}
    said:
      - I'd like to request leave from the 4th to the 15th of August.
      - put in a time off request for next friday
      - Submit two days of unpaid leave for Darius.
      - Book me some PTO over Thanksgiving.
      - can you put me down as off sick today
      - I'm after a long weekend, Thursday to Monday.
      - My sister's getting married on the 20th, so I won't be able to work that day.
      - The baby's due on 3 March and I want my two weeks from then.
      - kenji's rung in with flu and won't be in till wednesday
      - Off Monday, holiday.
      - Submit my paternity fortnight starting 6 October.
      - I'd like to put in for three sick days from today.
  approveTimeOff:
    summary: Approve a pending leave request
    does: add
    fields: {employee: name, "comment?": text}
    said:
      - Approve Salma's leave request.
      - please approve the holiday that's pending for tom
      - Can you accept all of Ivy's days in July?
      - Sign off on Darius's vacation.
      - give lotte's week away the thumbs up
      - Wave that PTO through.
      - I've no problem with Kenji taking the days he asked for.
      - We've found cover, so Bronwen can have her fortnight.
      - Mateo has asked for the 9th off. >> Fine by me.
      - salma's leave yes
      - Please approve Hamish's honeymoon.
      - okay the two days oona asked for
  denyTimeOff:
    summary: Reject a pending leave request
    does: remove
    fields: {employee: name, "reason?": text}
    said:
      - Reject Tom's request for the last week of December.
      - decline that leave request we're short staffed
      - Please deny the unpaid leave for Ivy.
      - Turn down Mateo's holiday.
      - knock back lotte's days off
      - Bounce his PTO and say it clashes with the audit.
      - We simply can't spare Bronwen on the dates she's asked for.
      - He has no allowance left, so the answer on those days has to be no.
      - Darius wants launch week off. >> Not a chance.
      - um kenji's june thing, sorry, no, three people are out already
      - Reject Piotr's ski week, we've no cover.
      - Can you decline the sabbatical Greer put in for?
  job_postings_publish:
    summary: Publish a job opening
    does: add
    fields: {title: text, "location?": text, "salary?": money}
    said:
      - Publish an opening for a payroll clerk in Cardiff.
      - post the senior designer job at 58 thousand
      - Can we put the vacancy live today?
      - Get an ad up for two night porters.
      - stick the analyst role on linkedin
      - Let's start recruiting for a receptionist.
      - We need another pair of hands in accounts, and the headcount's been agreed.
      - Hugo leaves in May, so we have to find a replacement.
      - The board has said yes to hiring a second recruiter.
      - Advertise, office manager.
      - Publish the forklift driver role in Derby at £27,000.
      - please post head of finance on our careers site
  job_postings_close:
    summary: Close a job opening to new applicants
    does: remove
    fields: {title: text}
    said:
      - Close the payroll clerk opening.
      - stop taking applications for the designer job
      - Would you unpublish the internship posting?
      - Take the receptionist ad down.
      - pull that role off the careers page
      - Shut the req for the Cardiff position.
      - The analyst post has been filled and people are still applying.
      - Three hundred CVs is plenty, I don't want any more coming in.
      - there's a hiring freeze so the porter vacancy can't stay up
      - Driver ad, down.
      - Close the graduate scheme, we have enough applicants.
      - Would you take down Warehouse Supervisor?
  sendOffer:
    summary: Send an offer letter to a candidate
    does: add
    fields: {candidate: name, "salary?": money, "start_date?": date}
    said:
      - Send Amara Diallo an offer at 46,000, starting 1 September.
      - can you get the offer letter out to felipe
      - Make her a formal offer.
      - Let's hire Wendell.
      - bring the second candidate on board at fifty two
      - Snap Yara up before someone else does.
      - The panel's unanimous, the job is Chidi's.
      - His references came back clean, so he should have something to sign today.
      - We've settled on Rosalind for the manager's post.
      - offer, Anton, 39k
      - "Send Leila Marsh our terms: 44,000, starting 2 June."
      - offer the job to the woman from tuesday's interview
  update_compensation:
    summary: Change an employee's salary
    does: change
    fields: {employee: name, salary: money, "effective?": date}
    said:
      - Change Ivy's salary to 41,500 from the first of April.
      - update tom's pay to thirty six thousand
      - Please adjust Salma's salary to match her new grade.
      - Bump Mateo up to 48k.
      - put lotte on twenty nine grand from january
      - Bring his wages into line with the rest of the team.
      - We agreed at her review that Bronwen will earn 55,000.
      - Payroll has Kenji on 34 but his contract says 43.
      - Darius goes down to four days next month, which makes it 32,000.
      - Hugo, sixty flat.
      - Change Oona's annual pay to £38,250.
      - Could you raise our receptionist to 26k from July?
  add_checklist_item:
    summary: Add a to-do to the HR checklist
    does: add
    fields: {description: text, "assignee?": name, "deadline?": date}
    said:
      - Add a to-do to collect Amara's bank details.
      - put check felipe's references on the checklist for thursday
      - Create an item for Nadia to revise the handbook.
      - Write down that the first aid certificates want renewing.
      - one more for the list get hugo's laptop back
      - We're obliged to file the pay gap report by 4 April.
      - Someone's got to show the new starters round on Monday.
      - whatever happens we can't forget yara's visa paperwork
      - Nadia is responsible for getting the pension forms signed this week.
      - Also, leaving card, me.
      - Add renewing Piotr's work permit for Nadia, due the 18th.
      - put a task in to chase the p45s
talk:
  - How many days of holiday do I have left?
  - has my leave been approved
  - Show me who's off next week.
  - Tell me what Ivy is paid at the moment.
  - list the jobs we've got open
  - I'd like to see the applicants for the designer role.
  - Check whether Felipe has signed his offer.
  - read me what's on the checklist
  - Give me the salary range for grade five.
  - I'm looking for the parental leave policy.
  - Why was Tom's request turned down?
  - I approved that one on Monday.
  - we posted the job three weeks ago
  - Salma had her pay rise in April.
  - Nadia finished the reference checks yesterday.
  - i took a fortnight off last summer and did nothing
  - Wendell said his old firm paid weekly.
  - Her previous manager rejected every holiday request, I heard.
  - Payday is the 28th.
  - the wage bill came to 1.2 million last year
  - Everyone gets twenty-five days plus bank holidays.
  - I thought both interviews went rather long.
  - job ads are all so samey now
  - Pay isn't the only reason people leave.
  - If sales pick up we might hire in the autumn.
  - i sometimes wonder about going part time
  - One day I'll take a whole year off and travel.
  - The salary bands can wait until next year.
  - How do I request a half day?
  - who has to approve leave when my manager's away
  - I'll put my own dates in later tonight.
  - let me talk to him first i'd rather do it face to face
  - Don't make anyone an offer just yet.
  - The ad can stay up as it is.
  - Managers have to be good listeners, really.
  - this is all confidential of course
  - Come in, have a seat.
  - How are the kids doing?
  - there's cake in the kitchen by the way
  - Thanks, that clears it up.
unserved:
  - Rescind the offer we made to Anton.
  - take the handbook item off the checklist
  - Approve Mateo's expense claim.
  - Publish the new org chart on the intranet.
  - Change Lotte's line manager to Bronwen.
  - send me a copy of my march payslip in the post
  - Terminate Hugo's contract as of Friday.
  - Enrol me in the dental plan.
  - Apply for a corporate credit card for Ines.
  - submit the vat return by the 7th
  - Could you approve invoice 5521 from the caterers?
  - Reject the tracked changes in the handbook draft.
  - Publish the staff survey results.
  - close the cardiff office car park on saturday
  - Send a bouquet to Salma's home, about £40.
  - Please change my payroll password.
  - Export all of July's leave requests to Excel.
  - translate the designer job ad into welsh
  - I need Amara's offer letter printed on headed paper.
  - Can you rename the HR checklist to Onboarding?
  - Archive the leave records from 2019.
  - run a background check on the candidate felipe
  - Withdraw my leave request for 4 August, I'll be working.
  - Revoke the offer letter we sent Wendell.
  - delete the to do about hugo's laptop
  - Please cancel the days off I applied for at Easter.
  - Claw back the £600 we overpaid Tom in March.
  - Issue Kenji a new door badge.
  - enrol the new starters on the fire safety course
  - Would you set up a work email account for Chidi?
  - Generate the P60s for this tax year.
  - order a standing desk for bronwen
