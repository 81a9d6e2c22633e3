# Model-written and model-labelled.
tools:
  chat.postMessage:
    summary: Post a message to a channel or person
    does: add
    fields: {to: name, text: text}
    said:
      - Post in general that the office is shut on Monday.
      - Send Farah a message saying the build is ready.
      - message the design channel that i'm running late
      - Ping Leo and say the client has arrived.
      - Slack the team that there's cake in the kitchen.
      - drop a line in support to say the fix is live
      - Everyone in the launch channel needs to hear that we've slipped a week.
      - Somebody should let Ines know her parcel is at reception.
      - the night shift ought to be warned about the lift
      - dm carl well done
      - Post "doors open at six" in launch.
      - tell agnes on slack that the contract is signed
  deleteMessage:
    summary: Delete a posted message
    does: remove
    fields: {channel: name, message: text}
    said:
      - Delete my last message in random.
      - Can you remove the post with the customer's phone number?
      - delete what i just sent to farah
      - Take down that announcement about the bonus.
      - Unsend the gif, please.
      - scrub the comment about the boss from the thread
      - I've pasted a password into general and it can't stay there.
      - That joke was never meant for the client channel and I want it gone.
      - The same update has posted twice. >> Lose one of them.
      - oh no no wrong chat wrong chat get it off there
      - Delete the gif I put in design at 10:40.
      - Could you remove my reply to Callum in support?
  conversations_create:
    summary: Creates a channel
    does: add
    fields: {channel_name: name, "private?": flag, "topic?": text}
    said:
      - Create a channel called spring-launch.
      - Could you make a private channel for the hiring panel?
      - new channel for the office move please
      - Spin up a room for this incident.
      - Start a group chat for the Berlin trip.
      - open a space in teams for the book club
      - We need somewhere of our own to talk about the migration.
      - All this football chat deserves its own channel.
      - let's give the new client a separate place so it stops clogging up general
      - channel named payroll questions
      - Create q3-planning and make it private.
      - make a slack room called lisbon offsite
  conversations_archive:
    summary: Archives a channel
    does: remove
    fields: {channel_name: name}
    said:
      - Archive the winter-campaign channel.
      - Please close the old incident channel.
      - archive project otter
      - Shut down the Christmas party chat.
      - Let's retire the lunch-orders room.
      - mothball the channel for the old website
      - The migration is over, so we're finished with that channel.
      - Nobody has written in ideas-2022 for a year and it's just clutter in the sidebar.
      - Do we still want the interns channel? >> No, wind it up.
      - close down random2
      - Archive summer-party-2024.
      - Please archive the Heron room.
  inviteToChannel:
    summary: Invite a person to a channel
    does: add
    fields: {person: name, channel: name}
    said:
      - Invite Rosalind to the launch channel.
      - Add me to engineering, please.
      - invite dev and mina to the hiring channel
      - Loop Callum in on the incident room.
      - Pull someone from legal into this chat, Agnes ideally.
      - bring the new designer into our group
      - Tariq is working on this too, so he should be in here.
      - I'm the only one on the team who isn't in the planning channel and I keep missing things.
      - Zoe can't see any of this. >> Oh, get her in then.
      - pete into support
      - Invite Yusuf to q3-planning.
      - can you add bettina to design
  kickFromChannel:
    summary: Remove a person from a channel
    does: remove
    fields: {person: name, channel: name}
    said:
      - Remove Warren from the leadership channel.
      - Can you take me out of social?
      - remove the guest account from client updates
      - Kick that spammer out of the community room.
      - Drop the contractors from the roadmap chat.
      - boot alec from the group
      - We're planning Mina's leaving present in here, so she can't be a member.
      - Joel has changed teams and doesn't belong in on-call now.
      - The vendor is still in our private channel. >> They need to be out of it today.
      - sid out of sales
      - Remove Gideon from on-call.
      - Take the two interns out of leadership, please.
  sendMail:
    summary: Send an email
    does: add
    fields: {to: email, "subject?": text, body: text}
    said:
      - Email bronwen@example.com to say we accept the quote.
      - Send an email to the venue asking about parking.
      - send a mail to hr with the subject sick leave
      - Write to the supplier and thank them for the samples.
      - Fire off a reply from Outlook saying Thursday suits us.
      - shoot the printers an email that the proofs are fine
      - The client wants the new date in writing, in her inbox, today.
      - We owe Mr Adeyemi an answer to his email, and the answer is yes.
      - someone's got to mail the candidates that it's on the second floor
      - um email to orders@example.com just say er received with thanks that's all
      - Send a line to hugo@example.com saying the 14th is fine.
      - mail petra@example.com that the samples arrived
  notes.add:
    summary: Save a note
    does: add
    fields: {text: text, "notebook?": name}
    said:
      - Make a note that the client prefers the blue version.
      - Save a note in Ideas about a referral scheme.
      - add a note the door code is changing in may
      - Jot down that Leo has the spare key.
      - Put it on record that we chose the cheaper host.
      - scribble this somewhere for me twelve chairs two tables
      - That's a good line, and I want it written down before we forget.
      - This ought to go in the notebook, the caterer needs five days' warning.
      - Their busiest month is actually February. >> Worth capturing that.
      - note to self shorter intro
      - Save a memo that Farah is away on the 9th.
      - Add "ask about bulk pricing" to my Ideas notebook.
talk:
  - Read me the last few messages in general.
  - did bronwen reply
  - Who's in the hiring channel?
  - I emailed the venue on Friday.
  - show me my unread mail
  - How do I make a channel private?
  - Find the note about the door code.
  - Leo posted the figures at half past eight.
  - there are way too many channels
  - I'd like to know what I missed while I was away.
  - If the launch slips, we'd probably want to tell people.
  - Some time I must go through all my old notes.
  - i'll message her myself when i'm off this call
  - Can you still search a channel once it's archived?
  - Warren left the group of his own accord.
  - summarise the thread about pricing
  - Give me Agnes's email address.
  - His message came across as a bit rude.
  - The newsletter went to 4,300 people on the 2nd.
  - check if anything's come in from the printers
  - Who deleted the post about the bonus?
  - Don't send anything until I've seen it.
  - I'm looking for the link Farah shared.
  - she said she'd invite the others later
  - List the channels I belong to.
  - Email is where information goes to die.
  - Tell me what I wrote down about the caterer.
  - ha that gif is brilliant
  - What does the little green dot mean?
  - We set that channel up during the first lockdown.
  - Attachments can't be bigger than 25 megabytes.
  - is callum online
  - I take all my notes on paper anyway.
  - They write to us about once a quarter.
  - Sorry, I was typing in the other window.
  - how many people saw the announcement
  - Maybe it would have been better as a phone call.
  - Tariq was added yesterday, so he's seen it all.
  - happy friday everyone
  - Which notebook did that end up in?
unserved:
  - Unarchive the winter-campaign channel.
  - Delete my note about the referral scheme.
  - pin that message to the top
  - Turn on my out-of-office until the 14th.
  - Send some flowers to Ines from all of us.
  - change my profile picture to the new headshot
  - Create a spreadsheet for the launch costs.
  - Block that sender, I'm sick of their newsletters.
  - Post this parcel to the Berlin office.
  - delete the budget spreadsheet from the shared drive
  - Create a Jira ticket for the login bug.
  - Could you archive last year's invoices?
  - Invite bids from three printers for the brochure.
  - remove the giphy app from our workspace
  - Send Leo the £15 I owe him for lunch.
  - Save this photo as my desktop wallpaper.
  - Rename the spring-launch channel to april-launch.
  - export the history of general since january
  - Please print Bronwen's email about the quote.
  - Can you make the hiring channel private?
  - bookmark carl's message about the release
  - Merge my two notes on the caterer.
  - Restore the message I deleted from random this morning.
  - recall the email that went to orders@example.com
  - Bring project-otter back out of the archive.
  - I'd like the note about the door code thrown away.
  - undelete the bonus announcement
  - Set my status to away until 3 June.
  - start a video call with ines and tariq
  - Would you switch me to the dark theme?
  - Upgrade the workspace to the paid plan for 40 seats.
  - Change my time zone to Lisbon.
