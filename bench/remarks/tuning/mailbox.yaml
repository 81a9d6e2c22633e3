# Model-written and model-labelled.
tools:
  send_email:
    summary: Send a new email
    does: add
    fields: {to: email, subject: text, body: text}
    said:
      - Send an email to jo@example.com saying the samples arrived.
      - drop victor a line about friday
      - Write to the landlord that the heating's broken.
      - Shoot the team a note that I'm running late.
      - Helga hasn't been told the price went up and she should get it in writing.
      - the supplier needs to hear from us today that we want 40 more
      - We agreed I'd introduce myself to the new client by mail.
  messages.forward:
    summary: Forward a message to someone else
    does: add
    fields: {message: text, to: email}
    said:
      - Forward the message from DHL to Ana.
      - pass that invoice on to accounts
      - Bounce Tom's mail over to legal.
      - Fling the booking confirmation at my assistant.
      - Ravi wasn't on that thread and he has to see it.
      - this complaint came to me but it's really for support
      - Our accountant needs the mail the bank sent on the 2nd.
  replyToThread:
    summary: Reply to an email thread
    does: add
    fields: {thread: text, body: text}
    said:
      - Reply to Carmen's thread that Tuesday works.
      - get back to the recruiter with a no thanks
      - Answer Dad and say we'll be there.
      - Respond to the quote with a yes.
      - Felix asked twice whether I approve, and I do, he's waiting.
      - i still owe the auditor an answer it's 14 march
      - Her question can't go unanswered, the figure is £900.
  archive_thread:
    summary: Archives a thread, removing it from the inbox
    does: remove
    fields: {thread: text}
    said:
      - archive the thread about parking
      - file away the conversation with ines
      - Get that newsletter out of my inbox, but keep it.
      - shelve the renewal emails
      - The Dalton business is settled and needn't sit in my inbox.
      - i'm done with that chain but might want it someday
      - Those receipts are dealt with and just crowd the front page.
  filters.create:
    summary: Create a rule for incoming mail
    does: add
    fields: {condition: text, action: text}
    said:
      - create a rule that puts mail from jira in updates
      - set up a filter for anything with invoice in the subject
      - Have future messages from my boss starred automatically.
      - route all newsletters to reading from now on
      - I sort those build notices by hand every morning and I'm sick of it.
      - whatever comes from the school should always land in family
      - Going forward, receipts ought to skip the inbox on their own.
  SetAutomaticReplies:
    summary: Set an out-of-office message
    does: change
    fields: {message: text, "until?": date}
    said:
      - Set my out-of-office message until 18 August.
      - switch on my away notice
      - Put up the holiday responder.
      - turn on ooo and point people to mara
      - I'm off all next week and anyone who writes should be told.
      - People will think I'm ignoring their mail while I'm on leave till the 5th.
      - my vacation starts tonight and there's no auto reply yet
  block_sender:
    summary: Block a sender
    does: add
    fields: {sender: email}
    said:
      - Block the sender deals@example.net.
      - blacklist that crypto guy
      - Bar anything from Quickleads.
      - Shut this address out for good.
      - I never want another message from that man.
      - the same scammer has written nine times and it has to stop
      - Nothing from promo@example.org should reach me again.
  drafts.delete:
    summary: Permanently delete a draft
    does: remove
    fields: {draft: text}
    said:
      - delete the draft to marcus
      - scrap that half written mail
      - Toss my unsent resignation letter.
      - Discard what I started writing to HR.
      - I've calmed down, and that angry draft shouldn't exist.
      - we sorted it by phone so the unsent note is pointless
      - There's an empty draft from May that I don't want.
unserved:
  - Send £40 to Victor's bank account.
  - forward my desk phone to reception
  - Reply to the one-star review on Yelp.
  - Archive the Trello board for the launch.
  - create a spreadsheet of our suppliers
  - My debit card is lost and has to be blocked.
  - set a timer for ten minutes
  - delete the photos from my camera
  - that pallet needs sending to hull by courier
  - Print the thread with Carmen.
  - translate tom's message into english
  - The attachment on that mail should be saved to Dropbox.
  - Spell-check my draft to Marcus.
  - add this sender to my contacts
  - I need the Dalton thread exported as a PDF.
  - Rename my Jira rule to Tickets.
  - Unblock deals@example.net.
  - recall the email i just sent helga
  - The parking thread should come back out of the archive.
  - Delete the rule for newsletters.
  - i need that discarded draft back
  - Quickleads are a client now, so they can come off the blocked list.
  - Change my mailbox password.
  - my signature needs the new job title
  - Increase my storage to 50 GB.
  - I'd like the mail app in dark mode.
talk:
  - Did Carmen reply?
  - i forwarded it on monday
  - Read me the draft to Marcus.
  - Which senders have I blocked?
  - his out of office says he's back on the 9th
  - how many rules do i have
  - I archived about three hundred threads last night.
  - find the email from dhl
  - People send far too much mail here.
  - Does a blocked sender get told?
  - i'll answer felix in person
  - Ana's reply was very gracious.
