# Model-written and model-labelled.
tools:
  tasks.insert:
    summary: Adds an item to the team's to-do list
    does: add
    fields: {title: text, "owner?": name, "due_date?": date}
    said:
      - Add a task for Mei to update the onboarding guide by Friday.
      - put renew the domain on the to do list
      - Can we have a task for reviewing the contract?
      - Action item for Rasheed, get the usage numbers.
      - Note down that the slides want a final proofread.
      - One of us needs to talk to legal before the launch.
      - don't let me forget the quarterly report it's due on the 30th
      - Anneke, you're on the hook for the release notes this time.
      - We still owe the client a revised timeline.
      - and then yeah there's the the licence audit thing which has to get done by like tuesday
      - Add drafting the Q3 budget for Ilse, due 12 July.
      - can you put a chore in for me to tidy the wiki
  tasks.complete:
    summary: Marks a to-do item as done
    does: change
    fields: {task: text}
    said:
      - Mark the budget review task as done.
      - can you set the roadmap item to complete
      - Please mark my two to-dos from Monday finished.
      - Tick off the vendor survey.
      - you can check off ordering the laptops
      - Drag the style guide card over to Done.
      - The handover notes are finished, so that shouldn't be showing as outstanding.
      - Good news, the translation job on my list is all wrapped up.
      - What about the task for the press kit? >> That's done, it can be ticked.
      - Wiki cleanup, done.
      - Mark the accessibility audit finished, please.
      - tick off renewing the domain
  issues_create:
    summary: Open a new issue in the tracker
    does: add
    fields: {title: text, "priority?": [low, medium, high, urgent], "description?": text}
    said:
      - Open an issue for the login timeout, high priority.
      - create a new issue saying the footer overlaps on mobile
      - Could somebody file a bug about the broken avatars?
      - Raise a Jira for the slow dashboard.
      - let's write that up as a ticket
      - Log a defect against the date picker.
      - The export crashes on empty files and we aren't tracking it anywhere.
      - I've just found that search ignores accents, which belongs in the backlog.
      - Three customers have now hit a blank page at checkout, so engineering needs a record of it.
      - new bug wrong currency symbol
      - Open a bug for the Safari crash on upload, urgent.
      - Could you file the missing translations as a defect?
  issues_close:
    summary: Close an issue
    does: remove
    fields: {issue_number: number, "resolution?": [fixed, duplicate, wont_fix]}
    said:
      - Close issue 482 as fixed.
      - please close the one about the tooltip
      - Can you close 1190 as a duplicate?
      - Resolve the password reset ticket.
      - kill that bug nobody can reproduce it
      - Let's put 77 to bed.
      - The patch shipped last night, so there's no reason for 305 to stay open.
      - We've decided we're never going to fix the old browser glitch.
      - QA has signed off on 918 and it's still sitting there open.
      - 640, won't fix.
      - Close 1374, it's fixed.
      - please close the dark mode glitch as a duplicate
  issues_assign:
    summary: Assign an issue to a team member
    does: change
    fields: {issue_number: number, assignee: name}
    said:
      - Assign 523 to Ilse.
      - reassign the memory leak issue to kwame
      - Would you make me the assignee on that bug?
      - Hand the caching ticket over to Soren.
      - Throw 214 Bao's way.
      - put tamsin's name on the billing bug
      - Luis knows that code best, so 861 should be his.
      - With Petra away, her open tickets will have to go to Arjun.
      - Who wants issue 39? >> Give it here.
      - 702 to Farah.
      - Assign the flaky login test to Farah.
      - I'd like 866 given to Niall.
  scheduleMeeting:
    summary: Schedule a meeting
    does: add
    fields: {subject: text, "date?": date, "time?": time, "with?": name}
    said:
      - Schedule a design review for Wednesday at two.
      - set up a meeting with the data team next week
      - Can you book a one-to-one for me and Odile tomorrow?
      - Grab half an hour with Niall on Monday morning.
      - let's get a zoom in the diary for the kickoff
      - Pop a retro on the calendar for the 19th.
      - We ought to sit down with finance on Thursday and thrash this out.
      - This is too big for standup, it needs its own session.
      - The client would like to see us all on the 6th at ten.
      - sync friday 3pm
      - Schedule a post-mortem with Petra on 8 May at eleven.
      - set up a quick huddle with arjun tomorrow
  rescheduleMeeting:
    summary: Move a meeting to another date or time
    does: change
    fields: {meeting: text, "new_date?": date, "new_time?": time}
    said:
      - Move sprint planning to Tuesday.
      - reschedule the demo for four o'clock
      - Could we change the time of tomorrow's standup?
      - Push the steering call back an hour.
      - bump my catch up with odile to next week
      - Bring the retro forward to the morning.
      - Half of us are out on Friday, so the review had better be on Thursday instead.
      - Nine is too early for the Toronto folks, eleven would suit them for the weekly.
      - The workshop clashes with the all-hands. >> Make it the 22nd, then.
      - uh the roadmap thing not today same time but wednesday
      - Can you move the all-hands to the 27th?
      - Shift my one-to-one with Mei to half three.
  mail_send:
    summary: Send an email
    does: add
    fields: {to: email, "subject?": text, "body?": text}
    said:
      - Email dagny@example.com and say the build is ready.
      - send a mail to the whole team with today's decisions
      - Please send Viktor an email about the delay.
      - Drop the client a line to say thanks.
      - shoot a note over to procurement asking where the laptops are
      - Write back to Hana that we accept.
      - The sponsors should hear from us in writing that the date has slipped.
      - Emeka missed all this and he'll want the summary in his inbox.
      - Legal is waiting on our reply, and the answer is yes.
      - mail ops, running late
      - Send hana@example.com a note that the invoice is on its way.
      - Please write to Dagny saying we've signed.
talk:
  - What's still open for this sprint?
  - who is 523 assigned to
  - Show me the high priority bugs.
  - Pull up my to-do list.
  - tell me when the design review is
  - Check if Viktor has answered my email.
  - Read out the last comment on 482.
  - I'd like to know why that issue was closed.
  - find the mail from legal about the contract
  - I'm trying to work out who owns the roadmap.
  - Give me a rundown of tomorrow's meetings.
  - We closed thirty-one issues in September.
  - i emailed the client on monday
  - Kwame filed that one ages ago.
  - The demo got moved twice last month.
  - yesterday i was mostly pairing with bao on the parser
  - Hana said her team had the same trouble with their tracker.
  - Their project manager has to approve every ticket, apparently.
  - The contract runs until 31 March and is worth 60,000.
  - standup is at half nine as usual
  - I think we have far too many meetings.
  - That was a really well written bug report.
  - estimates are always wrong anyway
  - If the crash ever comes back we could open something for it.
  - Maybe we'd get more done with shorter sprints, who knows.
  - one of these days we'll rewrite the whole front end
  - Let's park that for now.
  - How do I link an issue to a pull request?
  - can you assign a ticket to two people in this tool
  - I'll tell Emeka myself when I see him at lunch.
  - i'm typing the reply to her as we speak
  - No need for a ticket, it was only my cache.
  - Leave the retro where it is.
  - Is the vendor survey done yet?
  - I forgot my password twice this week.
  - no blockers from me
  - Can everyone see my screen?
  - How was Lisbon, Soren?
  - sorry go ahead you first
  - Okay, I think that's everything, thanks all.
unserved:
  - Reopen 305, the bug's back.
  - unsend that email i attached the wrong file
  - Unassign me from the caching ticket and leave it with nobody.
  - Create a new repository for the mobile app.
  - Close the team's old Slack channel.
  - move the specs folder to the shared drive
  - Merge Ilse's pull request.
  - Log six hours on my timesheet for yesterday.
  - Add Rasheed to the GitHub organisation.
  - mark this laptop as lost in the asset register
  - Open a business account with the courier.
  - Could you close the poll about the Christmas lunch?
  - Assign a Figma licence to Odile.
  - schedule the database backup for 2am every night
  - Move £3,000 from the travel budget to tooling.
  - Please send a hamper to the client's office.
  - Export the open issues to CSV.
  - link 482 to 305 as a blocker
  - Can you transcribe the recording of Tuesday's meeting?
  - Print the to-do list for the wall.
  - archive every email from legal older than a year
  - I'd like issue 918 labelled as a regression.
  - Reopen the tooltip ticket, it's happening again.
  - untick the vendor survey it isn't done
  - Delete Mei's task about the onboarding guide.
  - Recall the mail I sent Viktor at ten.
  - Please leave 523 unassigned, take Ilse off it.
  - Deploy release 2.4 to staging.
  - give bao edit access to the roadmap doc
  - Would you approve Soren's £220 expense claim?
  - Turn on my out-of-office until the 15th.
  - make a burndown widget on the team dashboard
