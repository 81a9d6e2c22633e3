# Model-written and model-labelled.
tools:
  report_absence:
    summary: Report that a child will be absent
    does: add
    fields: {child: name, date: date, "reason?": text}
    said:
      - Report Poppy absent today.
      - mark idris off sick
      - Let them know not to expect the twins on Friday.
      - No Mateo tomorrow.
      - Wren was up all night vomiting, so she's staying home.
      - we're at grandma's all next week so he won't be in
      - it's chickenpox and asha will miss the rest of the week
  addExtraSession:
    summary: Add a one-off childcare session
    does: add
    fields: {child: name, date: date, "slot?": [morning, afternoon, full_day]}
    said:
      - Add an extra session for Theo on the 11th.
      - squeeze lila in on wednesday afternoon
      - Grab us a one-off Monday.
      - Can you take him Thursday too, just this week?
      - I've been called into work on my day off and have nobody to mind Zuri.
      - our childminder is away on the 6th so he'll have to come to you
      - my interview is tuesday morning which isn't one of her days
  AddAuthorizedPickup:
    summary: Authorize an adult to collect a child
    does: add
    fields: {child: name, adult: name}
    said:
      - Authorize Joan Mercer to collect Poppy.
      - put my brother on the pickup list
      - clear our au pair for home time
      - Let Grandad take her home from now on.
      - My neighbour Sunil will be fetching Idris, and the staff don't know him.
      - you turned my mum away at the door and she should be allowed to get him
      - We've hired a nanny, Greta, who'll do the five o'clock run.
  allergies.update:
    summary: Update a child's allergy and diet record
    does: change
    fields: {child: name, details: text}
    said:
      - Update Theo's allergy record with sesame.
      - flag lila as dairy free
      - note down no strawberries for mateo
      - Egg needs to go on her food sheet.
      - The tests came back and Zuri reacts to peanuts.
      - he came out in hives after kiwi so the kitchen mustn't give him any
      - We're raising Asha vegetarian from now on.
  log_nap:
    summary: Log a child's sleep
    does: add
    fields: {child: name, start: time, "end?": time}
    said:
      - Log a nap for Wren, 12:30 to 2.
      - jot down forty minutes kip for otis
      - Bea, asleep 1.15, up 2.05.
      - put kit's snooze in his diary
      - Finn dropped off at noon and has only just woken.
      - her parents will want to see she slept an hour after lunch
      - Nothing's on Juno's chart yet for this morning's half-hour doze.
  log_accident:
    summary: Record an accident or injury
    does: add
    fields: {child: name, details: text}
    said:
      - Record an accident for Otis, grazed knee.
      - write up kit's bumped head
      - Fill in a form for that bite.
      - put juno's trapped finger in the book
      - Finn came off the slide at 10:20 and split his lip.
      - bea has a bruise from the sandpit edge and we need it on paper
      - Ravi tripped in the garden and I had to use an ice pack.
  moveChildRoom:
    summary: Move a child to another room
    does: change
    fields: {child: name, room: name}
    said:
      - Move Ravi to the Toddler room.
      - bump juno up to preschool
      - Switch Kit over to the Owls.
      - Otis into Ducklings from 1 September.
      - bea has outgrown the baby unit
      - finn turns three on monday so he belongs with the big ones
      - Her parents and I agree she'd be happier in Acorns.
  pay_invoice:
    summary: Pay a nursery fees invoice
    does: add
    fields: {"invoice?": code, amount: money}
    said:
      - Pay the March invoice.
      - settle up what we owe
      - Clear the £640 with my card.
      - square away this term's fees
      - I've had a second reminder about the bill, and the money's there now.
      - we're a month behind and i want that gone today
      - The 85 outstanding can come off my Visa.
unserved:
  - Report the broken gate to the council.
  - add wet wipes to the supplies order
  - Move the staff meeting to Thursday.
  - Update our home address to 4 Larch Way.
  - log my overtime for last night
  - Pay the window cleaner his £30.
  - The fridge temperature needs logging, it's 4 degrees.
  - authorize dana's holiday request
  - record a new voicemail greeting
  - split the march invoice between me and my ex
  - the toddler room needs a deep clean
  - Print Theo's allergy record for the kitchen wall.
  - Translate the accident form into Polish.
  - order name labels for poppy
  - Rename the Owls room to Kestrels.
  - i dispute invoice 2207 and want it investigated
  - Take Sunil off the pickup list.
  - cancel the extra session on the 11th
  - Poppy's better, so scrub that absence.
  - Delete the nap I logged for Wren.
  - refund the fees i paid twice
  - That accident entry was a duplicate and has to go.
  - We'd like a place on the waiting list for the baby due in June.
  - hire a magician for the summer fair
  - I don't consent to photos of Zuri going online.
  - Send all the parents the nativity date.
talk:
  - How long did Wren nap today?
  - who is allowed to collect idris
  - I paid that invoice last week.
  - What does an extra session cost?
  - theo's cousin grew out of his egg allergy
  - show me monday's accident forms
  - Ravi has been so happy since he moved rooms.
  - how many absences has poppy had this term
  - I wish somebody would schedule me a nap.
  - Do you still charge when they're absent?
  - pickup was chaos in the rain yesterday
  - The Toddler room has twelve children now.
