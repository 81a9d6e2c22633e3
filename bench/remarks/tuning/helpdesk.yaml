# Model-written and model-labelled.
tools:
  tickets.create:
    summary: Create a support ticket
    does: add
    fields: {requester: name, subject: text}
    said:
      - create a ticket for mrs adeyemi about her missing order
      - log a case for the caller with the broken charger
      - Raise one for Northgate, their exports fail.
      - Get this complaint into the queue.
      - A customer just rang about double billing and there's no record of it.
      - mr lund's problem came in by letter so it isn't in the system
      - What Bianca reported on the call needs its own case number.
  assign_ticket:
    summary: Assign a ticket to an agent or group
    does: change
    fields: {ticket: code, assignee: name}
    said:
      - Assign ticket 4410 to Dario.
      - hand the refund one to billing
      - Put 882 on my plate.
      - Toss that over to second line.
      - Keiko speaks Japanese, so 5120 should be hers.
      - nobody owns the login case and sam has room
      - We agreed Noor takes over the Halden complaint.
  mergeTickets:
    summary: Merge one ticket into another
    does: change
    fields: {source: code, target: code}
    said:
      - merge ticket 301 into 298
      - fold her second case into the first
      - Combine the two from Mr Okafor.
      - Roll those duplicates into one.
      - 7731 and 7735 are the same person with the same problem.
      - he wrote in three times and we only want one thread
      - Two agents are answering one complaint under different numbers.
  solve_ticket:
    summary: Sets a ticket's status to solved
    does: change
    fields: {ticket: code}
    said:
      - Set ticket 9012 to solved.
      - close off the printer case
      - Wrap up Mrs Tan's request.
      - mark 66 as done
      - The customer confirmed it works, so 2204 is finished.
      - There's nothing left to do on that one and it's still open.
      - the replacement arrived so her case can come off the queue
  AddInternalNote:
    summary: Add a private note to a ticket
    does: add
    fields: {ticket: code, note: text}
    said:
      - Add a private note to 1187 that he's called twice.
      - jot on the case that she prefers mornings
      - Leave a staff-only comment saying I checked the logs.
      - Scribble on 540 that the part is on back order.
      - The next agent should know he's had a voucher, but he mustn't see that.
      - what engineering told us ought to be on the ticket for our eyes only
      - The night shift needs a heads-up on 73 that the serial is wrong.
  update_priority:
    summary: Update a ticket's priority
    does: change
    fields: {ticket: code, priority: [low, normal, high, urgent]}
    said:
      - Update the priority of 3350 to urgent.
      - bump the northgate case to high
      - Knock the font complaint down to low.
      - push 918 up the pecking order
      - Their whole shop is offline and the ticket says normal.
      - it's only cosmetic so it doesn't deserve urgent
      - We decided anything this big, like 602, counts as high.
  articles.publish:
    summary: Publish a help centre article
    does: add
    fields: {article: name}
    said:
      - Publish the help centre article on returns.
      - put the sso guide live
      - Release Dario's how-to to customers.
      - Get the new FAQ up.
      - The pairing instructions are approved but customers can't see them.
      - we'd get fewer calls if that draft on passwords were public
      - The shipping guide is meant to be out today.
  macros.delete:
    summary: Delete a macro
    does: remove
    fields: {macro: name}
    said:
      - delete the macro holiday delay
      - scrap the old canned reply about fax
      - Retire the Welcome v1 saved response.
      - Ditch that refund shortcut.
      - Agents keep using the 2022 pricing macro and it shouldn't be there.
      - we have two identical canned answers and only want one
      - that promotion ended so its stock reply has no purpose
unserved:
  - create an agent account for keiko
  - assign a locker to the new starter
  - Merge the hotfix branch into main.
  - Solve this equation for x and put it in cell B4.
  - add a french option to the phone menu
  - The support laptops need their antivirus updated.
  - Publish our app to the Play Store.
  - delete the call recording from 3 june
  - We need a survey created for lapsed customers.
  - Print ticket 4410.
  - translate the returns article into dutch
  - The card number in 882 has to be redacted.
  - Rename the macro Welcome to Greeting.
  - export last month's tickets to excel
  - that article needs a new screenshot in step two
  - Make a copy of the refund macro.
  - Unpublish the SSO guide.
  - 301 and 298 were different problems and need separating again
  - Bring back the Holiday Delay macro.
  - My private note on 1187 is wrong and has to be erased.
  - unmerge mr okafor's cases
  - the faq is out of date and shouldn't be public
  - Refund Mrs Adeyemi £35.
  - dario needs a new headset
  - Extend our opening hours to 8 pm.
  - The chat widget ought to be in our brand colour.
talk:
  - Who's 4410 assigned to?
  - we solved ninety tickets on monday
  - Read me the private notes on 1187.
  - Keiko merged those already.
  - how many are urgent right now
  - Which macro gets used the most?
  - that article was published in 2021
  - can customers see internal notes
  - Everyone thinks their own ticket is top priority.
  - Look up Mr Lund's last case.
  - the queue is quiet today
  - I wonder if anybody reads the help centre.
