# Model-written and model-labelled.
tools:
  doors_unlock:
    summary: Unlock a door
    does: add
    fields: {door: text, "minutes?": number}
    said:
      - Unlock the front door, please.
      - can you unlock the bike store for ten minutes
      - Open the side entrance for the caterers.
      - Buzz the courier in.
      - pop the latch on the loading bay
      - Release the gate to the car park.
      - I'm stuck outside the east door without my fob.
      - There's a visitor standing in the rain at reception and she can't get in.
      - The cleaners are at the back door. >> Let them in, then.
      - roof door open please
      - Unlock the north gate for five minutes.
      - unlock the loading bay please
  doors_lock:
    summary: Lock a door
    does: remove
    fields: {door: text, "time?": time}
    said:
      - Lock the main entrance.
      - please lock the server room door
      - Could you lock all the outside doors at seven?
      - Secure the loading bay.
      - bolt the back gate
      - Shut the place up for the night.
      - Everyone's gone home and the front is still unlocked.
      - Anybody could wander in off the street through that side door, and I don't want them to.
      - the movers have finished so the goods entrance needn't stay open
      - Basement, lock it.
      - Lock the east entrance at 18:30.
      - Could you lock the bike store?
  setTemperature:
    summary: Set the target temperature of a zone
    does: change
    fields: {"zone?": text, "degrees?": number}
    said:
      - Set the second floor to 21 degrees.
      - change the temperature in the boardroom to nineteen
      - Can you adjust the thermostat in reception?
      - Crank the heat up a couple of notches.
      - cool the gym down a bit
      - Take the chill off the library.
      - We're all sitting here in our coats.
      - it's like a sauna in the training room
      - The archive mustn't be any warmer than sixteen.
      - Lobby, twenty.
      - Set the Cedar Room to 22.
      - put the atrium at eighteen degrees
  access.grant:
    summary: Grant a person access to an area
    does: add
    fields: {person: name, area: text, "until?": date}
    said:
      - Grant Leila Haddon access to the lab.
      - give the auditors access to the third floor until friday
      - Can you authorise my badge for the car park?
      - Add the roof to Stefan's fob.
      - clear the new intern for the post room
      - Programme her keycard so it opens the studio.
      - Moses joins IT on Monday and he'll need to get into the server room every day.
      - My pass has never worked on the bike store and I've started cycling in.
      - Ingrid's done her safety course, so she's allowed in the workshop now.
      - Pia, archive, badge access.
      - Grant Tobias entry to the plant room until 9 June.
      - Please give Anouk the fifth floor on her badge.
  access.revoke:
    summary: Revoke a person's access
    does: remove
    fields: {person: name, "area?": text}
    said:
      - Revoke Callum Reeve's access to the building.
      - remove the contractors' access to the plant room
      - Please withdraw her permission for the lab.
      - Kill his keycard.
      - take the fourth floor off stefan's fob
      - Bar the old cleaning firm from the site.
      - Yesterday was Ingrid's last day and her badge still works.
      - Temps have no business being able to get into the cash office.
      - i've dropped my pass somewhere in town and anyone could use it
      - Moses, server room, no more.
      - Revoke Dario's fob.
      - cancel hattie's pass for the lab
  reserveRoom:
    summary: Reserve a room
    does: add
    fields: {room: text, "date?": date, "time?": time, "people?": number}
    said:
      - Reserve the boardroom for Tuesday at ten.
      - book a room for six people this afternoon
      - Can I have the training room on the 17th?
      - Nab the little glass one for me at three.
      - block out the studio all day friday
      - Put our name on the big hall for the quiz.
      - We've got twelve visitors coming tomorrow and nowhere to put them.
      - I need somewhere private for an interview at half past two.
      - The Cedar Room is free until noon. >> That's ours, then.
      - so um a room, any room really, thursday, fourish, there's five of us
      - Reserve Cedar for Monday at two, eight of us.
      - can you book the auditorium on the 21st
  createWorkOrder:
    summary: Create a work order for a repair
    does: add
    fields: {problem: text, "location?": text, "priority?": [low, normal, urgent]}
    said:
      - Create a work order for the broken blind in 204.
      - log an urgent repair for the lift
      - I'd like to report a cracked window on the stairs.
      - Get a plumber out to the gents on the ground floor.
      - have maintenance look at the dishwasher
      - Send the handyman up to sort this wobbly rail.
      - There's water coming through the ceiling in the kitchen.
      - The handle has come off the door of the print room.
      - that loose carpet tile wants fixing before someone trips
      - Toilet blocked, third floor.
      - Raise a ticket for the dripping tap in 310.
      - Create a job for the noisy radiator on level two.
  closeWorkOrder:
    summary: Close a work order
    does: remove
    fields: {work_order: code, "note?": text}
    said:
      - Close work order WO-3318.
      - you can close the repair job for the lift
      - Please close the ticket on the blind, with a note that it was replaced.
      - Sign off the dishwasher job.
      - clear 3290 from the maintenance queue
      - Wrap up the one about the window.
      - The leak's been mended, so that job needn't stay open.
      - False alarm on the printer socket, we don't need that repair after all.
      - Is the handrail job still open? >> It shouldn't be, I finished it at lunch.
      - 3342 fixed, close
      - Close WO-3407.
      - Would you close the dripping tap job? It's mended.
talk:
  - Is the front door locked?
  - what's the temperature on the second floor
  - Show me who has access to the lab.
  - Tell me which rooms are free after lunch.
  - check the status of work order 3318
  - I'd like to know who opened the loading bay last night.
  - List the repairs we did in February.
  - find out how many the boardroom seats
  - Give me the plumber's phone number.
  - I'm looking for the Cedar Room.
  - When is the lift engineer expected?
  - I locked up at eight last night.
  - we gave the auditors their passes on monday
  - Stefan reported the leak and they came the same day.
  - The hall was reserved weeks ago.
  - callum's badge was deactivated when he left
  - The engineer said the boiler has years left in it.
  - At my old office it was always freezing.
  - The roof repair cost 7,800 in 2022.
  - the doors unlock by themselves at seven every morning
  - Our lease runs to the end of September.
  - It's really comfortable in here today.
  - the studio is the nicest room in the building
  - Fobs are so much handier than keys.
  - If there's a cold snap we may have to nudge the heating.
  - i wonder if anybody actually uses the roof terrace
  - One day we'll replace all these windows.
  - Repainting can wait for next year's budget.
  - How do I reserve a room from my phone?
  - who decides what the thermostat's set to
  - I'll go down and let her in myself.
  - it's only a screw i'll tighten it
  - Leave the thermostat alone, please.
  - Don't close that job, they haven't been yet.
  - Visitors have to sign in at reception.
  - bitter out there this morning isn't it
  - The dishwasher's running beautifully these days.
  - After you.
  - have a good weekend
  - Whose umbrella is this?
unserved:
  - Reopen the work order for the leak.
  - unlock my computer account
  - Lock the spreadsheet with the rent figures.
  - Reserve a parking space for tomorrow's visitor.
  - Grant Pia edit rights on the floor plans.
  - set the lobby screen to show the welcome message
  - Arm the burglar alarm.
  - Order four more desks for the second floor.
  - Unlock the thermostat keypad on the third floor.
  - lock the cleaning rota so nobody can edit it
  - Set the lobby clock forward an hour on Sunday.
  - Could you grant Moses two days' leave next week?
  - Revoke the caterer's purchase order, PO-7714.
  - reserve a projector for the 17th
  - Create a newsletter for the tenants.
  - Close the blinds on the south side, please.
  - Rename the Cedar Room to the Rowan Room.
  - print work order wo-3318 for the engineer
  - Export the front door's entry log for March.
  - I'd like Leila's access record emailed to the auditors.
  - can you merge work orders 3290 and 3291
  - Graph the boardroom's temperature for the past month and send it to Ingrid.
  - Cancel my reservation of the training room on Tuesday.
  - give up the studio on friday we don't need it
  - Put WO-3342 back to open, it was closed by mistake.
  - Release our 10 o'clock hold on the boardroom.
  - Please unbook the big hall for the quiz.
  - Schedule a fire drill for 11 on Wednesday.
  - announce over the tannoy that the car park shuts at six
  - Send the gas meter reading, 20417, to the supplier.
  - Would you renew the building insurance before 1 October?
  - pay the window cleaners their 420 pounds
