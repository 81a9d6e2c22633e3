# Model-written and model-labelled.
tools:
  sprinklers.start:
    summary: Start the sprinklers
    does: add
    fields: {"zone?": text, "minutes?": number}
    said:
      - start the sprinklers
      - water the lawn for ten minutes
      - can you give the roses a drink
      - please put water to the vegetables
      - run the rain bird out front
      - i want the borders soaked
      - irrigation on fenna
      - hose down the back beds
      - get the drip line going
      - the tomatoes are parched
      - that grass is crying out for water
      - start the soaker hose for fifteen minutes
      - Water the hydrangeas, please.
  sprinklers.stop:
    summary: Stop the sprinklers
    does: remove
    fields: {}
    said:
      - stop the sprinklers
      - shut the water off outside
      - could you end the watering
      - please no more water on grass
      - kill the irrigation
      - turn off the hose tovi
      - i need the spray stopped
      - sprinklers off
      - don't water any more today
      - the flower beds are flooding
      - help i'm getting soaked by the sprinkler
      - stop the drip line
      - can you turn the rain bird off
  mow:
    summary: Send out the robot mower
    does: change
    fields: {}
    said:
      - mow the lawn
      - send the mower out
      - can you cut the grass
      - fenna start the husqvarna
      - please make the grass short
      - i'd like the back trimmed before lunch
      - get the automower to work
      - do a lap with the mower
      - give the lawn a haircut
      - the lawn's a jungle time it was cut
      - mowing time
      - send out the worx to do the grass
      - start the automower please
  awning_extend:
    summary: Extend the awning
    does: change
    fields: {}
    said:
      - extend the awning
      - roll the canopy out
      - can we have some shade on the patio
      - please open the sun roof of terrace
      - put the sunshade out tovi
      - i want the deck covered
      - unfurl the awning halfway
      - pull the shade over us
      - awning out
      - the sun is right in my eyes out here
      - we're baking on this terrace
      - extend the canopy over the deck
      - could you wind the sunshade out
  awning_retract:
    summary: Retract the awning
    does: remove
    fields: {}
    said:
      - retract the awning
      - wind the canopy in
      - could you put the sunshade away
      - please fold back the cover of terrace
      - roll it back up fenna
      - i'd like the sun on the patio again
      - bring the awning in before the storm
      - tuck the shade away
      - no more shade
      - the wind is going to rip that canopy off
      - don't leave the awning out overnight
      - retract the sunshade
      - Bring the patio canopy in, would you?
  logPlanting:
    summary: Record a planting
    does: add
    fields: {plant: text, "bed?": text, "date?": date}
    said:
      - record that i sowed carrots today
      - log six lettuces in bed two
      - can you note the garlic went in on sunday
      - add dahlias to the garden diary
      - please write i planted mint
      - i want the new pear tree in the journal
      - put down broad beans by the fence
      - mark the tulips as planted
      - enter two rows of spuds
      - just sowed radishes so that's one for the log
      - diary entry sweet peas in
      - record ten leeks in bed four on the second of april
      - log the plum tree i put in yesterday
  greenhouseHeat:
    summary: Set the greenhouse temperature
    does: change
    fields: {degrees: number}
    said:
      - set the greenhouse to twelve degrees
      - keep the glasshouse at fifteen
      - can you warm the polytunnel to ten
      - please make eighteen in the plant house
      - drop the greenhouse to eight tovi
      - i need twenty in there for the chillies
      - hold the seedlings at sixteen
      - bump the hothouse up to twenty two
      - greenhouse fourteen
      - the orchids want it at nineteen
      - don't let the greenhouse go under five
      - set the polytunnel to fourteen
      - put the glasshouse on seventeen degrees please
talk:
  - are the sprinklers on
  - when was the lawn last cut
  - is the awning out
  - check if the mower is charged
  - show me the planting diary
  - tell me when to prune roses
  - list what's in bed three
  - read me last april's entries
  - i want to know how warm the greenhouse is
  - find plants that like clay soil
  - soil moisture front border
  - frost risk tonight
  - how often should i water tomatoes
  - where has the mower got to fenna
  - can you see if it will rain tomorrow
  - how much water did we use in july
  - what eats hosta leaves
  - give me some tips on compost
  - please tell me is foxglove poisonous
  - i need the sowing dates for kale
  - look up black spot
  - best time to mow
  - how does the awning know it's windy
  - how long do oak trees live
  - longest river in asia
  - who painted the water lilies
  - how many feet in nine metres
  - why do bees dance
  - what does perennial mean
  - when is the summer solstice
  - the roses are glorious this year
  - there's a robin on the fence
  - my knees ache from weeding
  - next door have got a new shed
  - i watered the pots by hand earlier
  - lovely evening isn't it
  - cheers tovi
  - dad grew enormous marrows
  - i could sit here all day
  - the slugs had a good summer
  - i'll do the edges myself
  - the sprinklers are fine as they are
  - name three kinds of fern
  - do you have a favourite flower
  - we ate outside yesterday
unserved:
  - send the mower back to its base
  - erase the carrots from the diary
  - switch on the pond fountain
  - order three bags of mulch
  - open the side gate
  - book a tree surgeon for friday
  - start the leaf blower
  - stop the pond pump
  - can you send out the invitations for saturday's barbecue
  - extend the shed's warranty by two years
  - retract the pool cover please
  - record twelve millimetres of rain for tuesday
  - Set the hot tub to 38 degrees.
  - turn on the patio heater
  - rename sprinkler zone three to herb bed
  - update the mower's firmware
  - could you get the awning cleaned on the fifth of may
  - print the planting diary for april
  - Insure the greenhouse for £2,000.
  - order new blades for the husqvarna
  - stop the mower there's a hedgehog
  - delete the entry for the six lettuces
  - call the automower back in please
  - Undo that last planting record.
  - cancel this afternoon's mowing
  - renew the green bin collection for forty five pounds
  - fenna lock the shed
  - i'd like a soil sample sent off for testing
  - advertise the spare tomato plants for a pound each
  - would you shut the chicken coop at dusk
