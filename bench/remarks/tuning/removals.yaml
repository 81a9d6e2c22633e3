# Model-written and model-labelled.
tools:
  book_move:
    summary: Book a removal crew and van
    does: add
    fields: {from: text, to: text, date: date}
    said:
      - Book a removal from Leeds to York on 8 August.
      - get us a van and three blokes for the 21st
      - Line up movers for Friday.
      - lock in the luton and crew you quoted for
      - We get the keys on the 30th and have a whole house to shift.
      - my lease ends saturday and i can't carry all this to the new flat alone
      - We've compared the quotes and we're going with you.
  ChangeMoveDate:
    summary: Changes the date of a booked move
    does: change
    fields: {booking: code, date: date}
    said:
      - Change the date of move RM-418 to 2 September.
      - put the lads back a week
      - Have the lorry come Thursday instead.
      - Bring everything forward to the 5th.
      - Completion has slipped to the 19th.
      - the new place won't be ready until monday so the friday we booked is no good
      - our buyers want us out two days sooner than we told you
  inventory.add:
    summary: Add an item to the moving inventory
    does: add
    fields: {item: text, "quantity?": number}
    said:
      - Add a wardrobe to the inventory.
      - chuck the treadmill on the list too
      - Count in two more bookcases.
      - plus one chest freezer
      - I forgot to tell you about the piano.
      - we've decided the garden bench is coming with us
      - There are six dining chairs that your surveyor never saw.
  add_packing_service:
    summary: Add professional packing to a move
    does: add
    fields: {booking: code, "scope?": [full, fragile_only]}
    said:
      - Add the packing service to RM-418.
      - have your people box everything up
      - Get the crew to wrap the china.
      - Go for the full pack.
      - with a newborn there's no way we'll get it all into cartons ourselves
      - i don't trust myself to wrap the glassware
      - My back has gone and not a single cupboard is packed.
  orderBoxes:
    summary: Order boxes and packing materials
    does: add
    fields: {item: text, quantity: number}
    said:
      - Order thirty large boxes.
      - drop round more bubble wrap
      - Five wardrobe cartons and some tape.
      - Send over a mattress bag by Tuesday.
      - We've run out of things to put the books in.
      - i'm on my last roll of tape with the kitchen still to do
      - twenty crates wasn't nearly enough we're ten short
  rent_storage_unit:
    summary: Rent a storage unit
    does: add
    fields: {size: text, start: date}
    said:
      - Rent a 50 square foot storage unit from 1 June.
      - get me a lock up for three months
      - Take a container at your depot for us.
      - Stash the furniture somewhere until spring.
      - there's a six week gap between houses and nowhere for our things
      - the flat's too small for dad's stuff and we can't part with it
      - We're off to Dubai for a year and the contents have to go somewhere.
  FileDamageClaim:
    summary: File a claim for goods damaged in a move
    does: add
    fields: {item: text, "amount?": money}
    said:
      - File a damage claim for the mirror.
      - put in for 200 on the scratched table
      - Get me compensated for the telly.
      - Claim for the sofa leg.
      - your men dropped the washing machine and somebody has to pay for it
      - half the plates arrived in pieces
      - The headboard was fine in Leeds and now it's split, which is £180 to replace.
  update_delivery_address:
    summary: Update where the goods are delivered
    does: change
    fields: {booking: code, address: text}
    said:
      - Update the delivery address to 16 Orchard Rise.
      - send the lorry to my sister's instead
      - Reroute the load to Harrogate.
      - Make the drop-off flat 9, not flat 6.
      - The purchase fell through, so we're going to a rental on Bank Street.
      - you've got the wrong postcode for the new house it's yo24 1ab
      - We picked the other apartment, the one at 3 Quay Road.
unserved:
  - Book a cleaner for the old flat.
  - change the locks at orchard rise
  - Order pizza for the crew.
  - Add my partner to the council tax.
  - file my tax return
  - rent a carpet shampooer for saturday
  - Update my phone number to 07700 900412.
  - the energy tariff needs changing to a fixed one
  - Order curtains for the new lounge.
  - Have the piano tuned.
  - sell the wardrobe for 80
  - The storage unit's door is jammed and needs fixing.
  - Email the inventory to my insurer.
  - tip the crew twenty each
  - Pay the balance on move RM-418.
  - I want the sofa reupholstered in green.
  - Cancel the move completely.
  - take the treadmill off the inventory
  - We'll pack ourselves after all, so drop that service.
  - give notice on my storage unit
  - come and take back the boxes we didn't use
  - The mirror was cracked already, so I'm withdrawing the claim.
  - we need broadband in by the 9th
  - submit the final gas reading 40218
  - Get a skip for the garage junk.
  - The cat needs a cattery that week.
talk:
  - What date is our move booked for?
  - how many boxes does a two bed take
  - The packers did the kitchen in an hour.
  - is the piano on the inventory
  - we had a storage unit once and never visited it
  - Where has my damage claim got to?
  - Read back the delivery address.
  - moving house gets worse every time
  - I ordered the tape yesterday.
  - If we ever move again, I might own fewer books.
  - does the packing service cover the garage
  - Nothing was damaged, amazingly.
