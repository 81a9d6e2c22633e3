# Model-written and model-labelled.
tools:
  enterCost:
    summary: Enter a cost in the project's books
    does: add
    fields: {amount: money, "what?": text}
    said:
      - Enter 340 pounds for the skip in the books.
      - Log a cost of ninety for sandpaper.
      - I paid the plasterer 600 yesterday. >> OK, log that.
      - The tiles came to 212. >> Right, log that in the accounts.
      - The paint was 85 in the end. >> Note that down, would you?
      - OK, record that against the kitchen.
      - log the forty quid for the key cutting
      - Enter £128 for the scaffold tower hire.
      - can you log the 46 pounds i spent on grout
  bookTrade:
    summary: Book a tradesperson to come to the site
    does: add
    fields: {trade: [plumber, electrician, plasterer, joiner, roofer, tiler, decorator], "date?": date, "job?": text}
    said:
      - Book the plasterer for the 14th.
      - Can you book a plumber to move the radiator?
      - schedule the tiler for next wednesday
      - Get a sparky in to do the sockets.
      - Line up the chippy for the stairs.
      - let's have the roof man round on friday
      - There's water coming through by the chimney and someone has to come and see to it.
      - The walls are dry now, so we're ready for the decorator.
      - we're going with the second joiner and he can do the third of june
      - plumber monday first thing
      - Book Marek the electrician for 19 March.
      - I'd like a carpenter in on Thursday to hang the doors.
  createTask:
    summary: Add a task to the job list
    does: add
    fields: {title: text, "owner?": name, "due?": date}
    said:
      - Add a task to seal the bath.
      - Put sanding the landing on the job list for Dermot.
      - create a task clear the loft by saturday
      - Stick the squeaky floorboard on the snag list.
      - Make that a to-do for me, measuring the alcove.
      - put marek down for boxing in the pipes
      - Someone has to empty the kitchen cupboards before the rip-out.
      - The back door is catching, so that's another job for you, Dermot.
      - we mustn't forget the gutter needs clearing before the scaffold comes down
      - oh and the er the skirting in the hall that bit by the stairs that wants filling add that
      - Add priming the banisters for Dermot, by the 12th.
      - put a snag down for the chipped sill
  tasks_complete:
    summary: Mark a task as finished
    does: change
    fields: {task: text}
    said:
      - Mark the rewiring as finished.
      - Can you set the damp-proofing task to done?
      - mark strip wallpaper complete
      - Tick off the loft insulation.
      - Cross the garden wall off, that's sorted.
      - close out the job for the bathroom fan
      - The lads finished the screed this morning, so the list needs to show that.
      - Hanging the doors is still showing as open and they've all been up since Tuesday.
      - How's the grouting going? >> All done, you can check it off.
      - guttering done tick
      - Mark the chimney repointing as done, please.
      - Could you tick off lagging the pipes?
  setRoomBudget:
    summary: Set the budget for a room
    does: change
    fields: {room: name, amount: money}
    said:
      - Set the kitchen budget to £22,000.
      - Change the bathroom budget to seven and a half thousand.
      - make the budget for the loft thirty thousand
      - Allow two grand for the hallway.
      - Let's cap the utility room at 3,500.
      - earmark fifteen hundred for the nursery
      - I don't want to spend more than £6,000 on the en suite.
      - We've talked it over and the living room gets four thousand, full stop.
      - nine grand is all we can stretch to for the garage
      - Porch, eight hundred max.
      - Set the conservatory's limit at £11,000.
      - give the downstairs loo eighteen hundred to spend
  orders.place:
    summary: Order materials from a supplier
    does: add
    fields: {item: text, "quantity?": number, "supplier?": name, "deliver_on?": date}
    said:
      - Order twenty sheets of plasterboard for Thursday.
      - Please place an order for the oak worktop.
      - order six bags of tile adhesive from the merchants
      - Get another ten litres of the white emulsion in.
      - Go ahead and buy the brass taps.
      - have them send over a pallet of bricks
      - We're going with the green tiles, fourteen square metres.
      - I'm nearly out of sand and I'll need more by tomorrow.
      - She loves the roll-top bath. >> Then that's the one we'll have.
      - more screws two boxes
      - Order twelve lengths of 4x2 from Pickering's for Monday.
      - Please buy three rolls of underlay.
  orders.cancel:
    summary: Cancel an order for materials
    does: remove
    fields: {order: text, "reason?": text}
    said:
      - Cancel the order for the laminate.
      - Could you cancel order 58213 with the timber yard?
      - cancel the second lot of cement
      - Call off the skylight, it won't fit between the rafters.
      - Tell the merchants to forget the extra insulation.
      - pull out of buying that range cooker
      - We've changed our minds about the grey carpet we ordered.
      - I found the same basin for half the price, so we don't want the one that's coming.
      - The bifold doors we ordered are now sixteen weeks away. >> Too long, scrap them.
      - stop the slate order
      - Cancel the Belfast sink.
      - can you cancel 60417 with the tile shop
  rescheduleDelivery:
    summary: Moves a delivery to another day
    does: change
    fields: {order: text, new_date: date}
    said:
      - Move the kitchen delivery to the 21st.
      - Can we reschedule the windows to arrive on Monday?
      - change the delivery day for the flooring to friday
      - Push the worktop back a week.
      - Bring the timber drop forward to tomorrow.
      - get them to hold the bath until after easter
      - Nobody will be here on Tuesday for the tiles, so it'll have to be Wednesday.
      - There's nowhere to put the units until the floor's down on the 9th, they need to come after that.
      - The steel is due on the 4th. >> The 6th would suit me better.
      - bricks thursday instead
      - Move the radiators to the 26th.
      - Would you have the sandstone come on Friday instead?
  payStage:
    summary: Release a stage payment to the builder
    does: add
    fields: {stage: text, "amount?": money}
    said:
      - Release the payment for the foundations.
      - Pay Dermot the second stage, £8,500.
      - send the builder his first fix payment
      - Let's square up with him for the roof.
      - Hand over the next instalment.
      - cough up the five grand for the shell
      - Building control passed the drains, so he's due his money.
      - I'll be needing the third payment now that the windows are in.
      - we're happy with everything so he can have the retention
      - stage four pay it
      - Release the £4,200 for second fix.
      - pay dermot for reaching wall plate
talk:
  - When is the plasterer coming?
  - how much have we spent on the kitchen so far
  - Show me what's left on the job list.
  - I ordered the taps at the weekend.
  - The neighbours paid forty thousand for their loft.
  - is that wall load bearing
  - Tell me how long screed takes to dry.
  - If there's money left over, we might do the patio.
  - One day I'd love a proper pantry.
  - i'll paint the spare room myself
  - Check whether the tiles have been dispatched.
  - That green looks much darker on the wall.
  - The electrician said the old wiring was a disgrace.
  - give me the measurements for the alcove
  - I'd like to know what the next stage payment covers.
  - Timber has gone up by a third since last spring.
  - We paid for the roof on the 8th.
  - the dust gets absolutely everywhere
  - How do I cancel an order with that supplier, if it ever comes to it?
  - List the deliveries due this week.
  - Do we need planning permission for a porch?
  - my brother cancelled his kitchen and lost the deposit
  - I'm looking for the quote from the roofer.
  - The house was built in 1932.
  - Hold off ordering anything, we haven't decided.
  - who's doing the skirting
  - You've made a lovely job of that arch.
  - They moved the delivery twice last time without telling us.
  - Read me the snags for the bathroom.
  - two sugars please if the kettle's on
  - Which is harder wearing, oak or bamboo?
  - A good tiler does about ten metres a day.
  - Had we known about the damp, we'd have budgeted differently.
  - find the paint code we used in the hall
  - The kids think camping in the lounge is great fun.
  - Are we still on course for August?
  - I ticked those off last night.
  - i keep going back and forth on the handles
  - Explain what first fix actually means.
  - We generally knock off about half four.
unserved:
  - Reopen the grouting task, it's cracked already.
  - Get our stage payment refunded.
  - book us a hotel for the week the water's off
  - Submit the planning application for the dormer.
  - Cancel the broadband while we're moved out.
  - set the heating to come on at six
  - Move the island half a metre to the left on the drawings.
  - We need the extension adding to the house insurance.
  - Enter our kitchen in the magazine's makeover competition.
  - book the dog into kennels for the demolition week
  - Add Dermot to the family WhatsApp group.
  - Could you mark the architect's email as spam?
  - Set the key safe code to 7294.
  - order four pizzas for the lads
  - Cancel the TV licence until we move back in.
  - Please move the mortgage to a five-year fix.
  - Export the project's costs for the accountant.
  - print the job list and make it a3
  - Can you leave the tiler a five-star review?
  - Rename the task about the loft to Attic Clearance.
  - share the room budgets with my dad
  - I need a VAT invoice issued for the stage two payment.
  - Delete the £340 skip entry from the books.
  - cancel the plasterer on the 14th
  - Unmark the rewiring, it isn't finished.
  - Reverse the £8,500 we paid Dermot yesterday.
  - Take sealing the bath off the job list, we're not doing it.
  - Apply for a parking suspension outside number 27.
  - serve the party wall notice on next door
  - Would you make a 3D render of the new kitchen?
  - Sell the old fireplace on eBay for £150.
  - get our post redirected to mum's until august
