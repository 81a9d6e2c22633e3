# Model-written and model-labelled.
tools:
  dishwasher_start:
    summary: Start the dishwasher
    does: add
    fields: {"programme?": [eco, quick, intensive]}
    said:
      - start the dishwasher
      - run the dishes on eco
      - can you wash the plates
      - please make work the dish machine
      - set the bosch going
      - i need a quick cycle for the glasses
      - do the dishes wimo
      - put the pots through on intensive
      - dishwasher on
      - it's loaded and the tablet's in so off you go
      - we have no clean forks and the dishwasher is full
      - start the bosch on quick
      - Run the plates and pans on intensive, please.
  washer.start:
    summary: Start the washing machine
    does: add
    fields: {"degrees?": number}
    said:
      - start the washing machine
      - put a wash on at forty
      - can you do the laundry
      - please wash the clothes with cold
      - run the whites
      - i want a wool cycle started
      - get the miele spinning elko
      - launder that load
      - washer on thirty
      - the towels are in and ready to go
      - my shirts are in the drum and need washing
      - start the miele at sixty degrees
      - could you run the darks at thirty
  washer.stop:
    summary: Stop the washing machine
    does: remove
    fields: {}
    said:
      - stop the washing machine
      - abort the wash
      - could you halt the spin
      - please finish the laundry machine now
      - kill the cycle wimo
      - i need the washer stopped
      - shut the laundry down
      - cut the wash short
      - washer off
      - my phone is in there with the jeans
      - don't let it keep spinning
      - stop the miele
      - cancel the cottons cycle please
  ac_on:
    summary: Turn on the air conditioning
    does: add
    fields: {"room?": text}
    said:
      - turn on the air conditioning
      - cool the bedroom down
      - can we have the aircon
      - please open the ac
      - blast some cold air
      - i want the daikin running
      - start the cooling elko
      - chill this room
      - ac on
      - it's boiling in here
      - i'm melting in this flat
      - turn on the daikin in maya's room
      - switch the cooling on in the study
  ac_off:
    summary: Turn off the air conditioning
    does: remove
    fields: {"room?": text}
    said:
      - turn off the air conditioning
      - shut the aircon down
      - can you stop the cold air
      - please close the ac
      - cut the cooling in the lounge
      - i'd like the air unit off
      - power down the daikin wimo
      - give the ac a rest
      - no more aircon
      - it's like a fridge in here
      - don't cool the house while we're out
      - Turn the Daikin off in the bedroom.
      - can you switch off the aircon upstairs
  setFreezer:
    summary: Set the freezer temperature
    does: change
    fields: {degrees: number}
    said:
      - set the freezer to minus eighteen
      - take the deep freeze down to minus twenty
      - can you put the ice box on minus sixteen
      - please make freezer minus nineteen
      - adjust the chest freezer to zero fahrenheit
      - i want minus twenty two in the freezer
      - keep the frozen drawer at minus seventeen
      - elko change the freezer to minus fifteen
      - freezer minus twenty
      - ice cream's soft so go to minus twenty one
      - the freezer ought to be on minus eighteen
      - set the deep freeze to minus twenty three
      - put the frozen compartment at minus eighteen please
  descale:
    summary: Run a descaling cycle
    does: add
    fields: {}
    said:
      - run a descale
      - descale the machine
      - can you flush out the limescale
      - please clean the calcium from inside
      - start the decalc programme
      - i need the scale cleared
      - do the limescale rinse wimo
      - get the chalk out of the pipes
      - descaling time
      - it's all furred up inside so sort it
      - the descaler's poured in go ahead
      - run the limescale programme
      - start a decalcify now would you
talk:
  - is the dishwasher finished
  - how long is left on the wash
  - is the aircon on upstairs
  - check if the freezer door is shut
  - show me this month's energy use
  - tell me what error e four means
  - list the wash programmes
  - read me the descaling instructions
  - i want to know when it was last descaled
  - find the dryer manual
  - freezer temperature
  - dishwasher salt level
  - who started the washer
  - can you tell me if silk can go in
  - how do i stop it mid cycle
  - what does eco mode do elko
  - give me the model number
  - please how much costs one wash
  - i need to know when the warranty ends
  - look up quick wash times
  - cheapest hours for electricity
  - why is the ac dripping
  - did the load finish
  - explain the laundry symbols
  - how does a fridge work
  - who discovered electricity
  - seventy fahrenheit in celsius
  - what is hard water
  - coldest town in the world
  - how many moons has mars
  - i love the smell of clean sheets
  - that machine has lasted twelve years
  - i washed up by hand tonight
  - another odd sock
  - it's just right in here
  - we never had aircon growing up
  - good job wimo
  - do you get tired
  - the repair man was very nice
  - my son finally did his own laundry
  - let the wash carry on as it is
  - it was boiling in seville last june
  - i'll hang it out myself
  - the weekend flew by
  - my sister has the same dishwasher
unserved:
  - stop the dishwasher
  - abort the descale
  - tumble dry the towels
  - switch on the dehumidifier
  - order a new water filter
  - book an engineer for the fridge
  - start the bread maker at six
  - stop the tumble dryer
  - could you turn on the heated towel rail
  - turn off the ice maker please
  - set the water heater to fifty five degrees
  - run the self clean on the oven
  - Start the air purifier in Maya's room.
  - switch the electric blanket off at eleven
  - put the child lock on the dishwasher
  - rename the washing machine to utility room
  - can you update the firmware on the daikin
  - register the freezer for its five year warranty
  - order forty tablets for the dishwasher
  - I'd like the air conditioner serviced on 9 May.
  - halt the bosch i forgot a plate
  - cancel the descaling halfway through
  - Switch the dishwasher off, it's leaking.
  - call off tonight's eco cycle for the dishes
  - undo the descale you scheduled for monday
  - steam my blue shirt for tomorrow
  - export march's electricity use to a spreadsheet
  - wimo send the meter reading 48213 to octopus
  - list the old microwave for sale at thirty pounds
  - would you pair the new dryer with my phone
