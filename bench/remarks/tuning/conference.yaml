# Model-written and model-labelled.
tools:
  registerAttendee:
    summary: Register someone for the conference
    does: add
    fields: {name: name, "email?": email, "pass?": [day, full, student]}
    said:
      - Register Hana Ito for the conference, full pass.
      - get my colleague dev a ticket
      - Put Professor Lang on the delegate list.
      - sign up two students mia and carl
      - Our CTO has decided she's coming after all.
      - There's a man at the desk, Joel Amar, who never booked and wants to attend.
      - lucy from acme would like to be there for day two
  refund_ticket:
    summary: Refund an attendee's ticket
    does: add
    fields: {attendee: name, "amount?": money}
    said:
      - refund hana ito's ticket
      - Give Mr Brandt his £450 back.
      - Reimburse the Acme pair for their passes.
      - Return the registration fee on order 7712.
      - her visa was refused so she shouldn't be out of pocket
      - Carl paid for his pass twice.
      - We agreed anyone hit by the strike, like Joel, gets their money back.
  proposals.accept:
    summary: Accept a talk proposal
    does: change
    fields: {proposal: text}
    said:
      - Accept proposal 118.
      - say yes to the rust in space talk
      - Let Okonkwo's submission into the programme.
      - give the nod to the one on caching
      - All three reviewers loved Mira's abstract, so it's in.
      - The committee picked number 42 for the last slot.
      - we definitely want that accessibility workshop she pitched
  sessions.move:
    summary: Move a session to another room or time
    does: change
    fields: {session: text, "room?": name, "time?": time}
    said:
      - Move the security session to Hall B.
      - push the keynote back to ten
      - Bump the lightning talks into the big room.
      - Slide Mira's workshop to after lunch.
      - two hundred people want the ai panel and room 3 holds forty
      - Lang's flight lands at noon, so his 11 o'clock has to be at three.
      - the two database talks clash and the second should go at four
  sessions.set_capacity:
    summary: Limit the number of seats in a session
    does: change
    fields: {session: text, seats: number}
    said:
      - Set the capacity of the Kubernetes workshop to 30.
      - cap the masterclass at twelve
      - Open up the soldering class to 25 places.
      - let no more than eighty into the fireside chat
      - The tutor only has twenty kits, so that's how many can sign up.
      - Fire regulations allow 150 at the panel and we're offering 200.
      - we agreed the roundtable is ten people tops
  assignBooth:
    summary: Assign an exhibition booth to a sponsor
    does: change
    fields: {sponsor: name, booth: code}
    said:
      - assign booth c4 to nimbus
      - Give Acme the corner stand.
      - Put Datawell by the entrance, A1.
      - Pencil the publishers into pitch 17.
      - corvid paid for gold and still have no spot on the floor
      - We promised Helix the space next to the coffee.
      - B9 is free now and Orbit want it.
  print_badge:
    summary: Prints a name badge
    does: add
    fields: {attendee: name}
    said:
      - Print a badge for Joel Amar.
      - run off a new name tag for me
      - Knock out a lanyard card for the keynote speaker.
      - do another one of these passes for hana hers is torn
      - I left my badge at home and security won't let me in.
      - Dr Weiss is registered but there's nothing for her in the badge tray.
      - his tag got soaked and won't scan
  SendAnnouncement:
    summary: Push an announcement to the event app
    does: add
    fields: {message: text}
    said:
      - Send an announcement that lunch is served.
      - ping all the delegates that the wifi is back
      - Blast out that the drinks start at six.
      - tell everyone on the app about the lost laptop
      - People don't know the cloakroom shuts at five.
      - The whole venue needs to hear that the east doors are closed.
      - attendees keep asking for the wifi code so they should all get it
talk:
  - How many people have registered?
  - which room is the ai panel in
  - We accepted 48 proposals out of 300.
  - who has booth c4
  - Show me the refunds so far.
  - The badges looked great last year.
  - i moved that session yesterday
  - What's the capacity of the masterclass?
  - Nobody reads the announcements anyway.
  - maybe we'll go to two tracks some day
  - Hana said the keynote was the highlight.
  - Find Mira's abstract for me.
unserved:
  - Register the domain for next year's event.
  - accept the caterer's revised contract
  - Move £5,000 from marketing to the AV budget.
  - the stage clock needs setting to local time
  - We should assign a mentor to the new intern.
  - print the venue invoice for finance
  - Those faulty microphones have to be sent back.
  - move the photos into the shared folder
  - My calendar invite from the bank still needs accepting.
  - Transcribe the keynote session.
  - the badges need a new design with bigger names
  - Booth C4 has to be vacuumed before doors open.
  - anonymise the proposals before review
  - Export the attendee list to CSV.
  - The sponsors' logos should go on the website.
  - the security session needs subtitles on its video
  - Reject proposal 77.
  - take down that announcement about the drinks
  - Nimbus have pulled out, so unassign their booth.
  - we have to rescind our yes to the caching talk
  - Undo Mr Brandt's refund.
  - Deactivate the stolen badge so it can't be used.
  - order 600 tote bags
  - We need a photographer for Thursday.
  - It's freezing in Hall B.
  - build a feedback survey for day one
