# Model-written and model-labelled.
tools:
  shoppingList.add:
    summary: Add an item to the shopping list
    does: add
    fields: {item: text, "quantity?": number}
    said:
      - add milk to the shopping list
      - add six eggs
      - put bin bags on my shopping list
      - Can you add coriander to the list?
      - stick teabags on there
      - jot down loo roll for the big shop
      - pop marmite on the groceries
      - include two tins of tomatoes this week
      - we're out of butter
      - someone needs to pick up cat food
      - that's the last of the washing up liquid
      - i'll want lemons for sunday's cake
      - list bananas too
      - oh and the um the foil stuff tin foil need that
      - add two jars of pesto
      - Put Fairy Liquid on the groceries, please.
  shoppingList.remove:
    summary: Remove an item from the shopping list
    does: remove
    fields: {item: text}
    said:
      - remove bread from the shopping list
      - delete olives from my list
      - take the rice off the list
      - remove the last thing i added
      - cross off onions
      - scratch the biscuits
      - forget the yoghurt
      - knock the coke off the groceries
      - we don't need pasta after all
      - found a whole bag of flour so that can come off
      - gran's bringing the potatoes so no need to buy any
      - cheese is on your list twice >> lose one
      - no carrots off list
      - not the ham i didn't mean ham take it away
      - remove the weetabix from the groceries
      - could you cross off cheddar
  setThermostat:
    summary: Set the heating to a temperature
    does: change
    fields: {temperature: number, "room?": name}
    said:
      - set the heating to twenty
      - set the thermostat to eighteen in the bedroom
      - change the temperature to twenty one degrees
      - thermostat to sixteen please
      - make it nineteen downstairs
      - put the nest on twenty two
      - have the radiators at seventeen
      - dial the lounge to twenty and a half
      - the baby's room should be eighteen degrees
      - i don't want the house above nineteen with these bills
      - grandad's coming and he likes it at twenty three
      - it's perishing in this kitchen
      - heating twenty
      - er house to like twenty no twenty one
      - set the hive to nineteen
      - put rosie's radiator on eighteen please
  lock_door:
    summary: Locks a door
    does: remove
    fields: {door: [front, back, garage, all]}
    said:
      - lock the front door
      - lock all the doors
      - please lock the garage
      - can you lock the back
      - bolt the door
      - secure the house
      - put the deadlock on
      - lock up for the night
      - i've gone out and left the front unlocked
      - there's someone odd in the garden and i don't want him getting in
      - everyone's home now so the doors can be done
      - the back door is unlocked >> well it shouldn't be
      - front lock
      - door the side no the garage one make it locked
      - lock the front
      - can you lock the back entrance
  unlock_door:
    summary: Unlocks a door
    does: add
    fields: {door: [front, back, garage, all]}
    said:
      - unlock the front door
      - unlock the garage for me
      - Unlock the back door, please.
      - unlock all doors
      - let the cleaner in
      - buzz him in
      - take the latch off the front
      - undo the bolt on the back
      - i'm on the step with no keys
      - rosie's outside and can't get in
      - the plumber's at the door and he needs to come through
      - your sister is at the front door >> oh open it for her
      - open up
      - back door undo hands full
      - unlock the garage for tom
      - Unlock the front, would you?
  startVacuum:
    summary: Start the robot vacuum
    does: add
    fields: {"room?": name, "mode?": [quick, deep]}
    said:
      - start the vacuum
      - vacuum the living room
      - start the robot cleaner on deep clean
      - turn on the vacuum in the hall
      - hoover the kitchen
      - send the roomba out
      - give the bedroom floor a once over
      - get the little robot going
      - there's crumbs all under the table
      - the carpet's covered in dog hair
      - floors need doing before the guests come
      - i've spilt cereal everywhere
      - hoover go
      - do the the sweeping thing upstairs landing
      - start the roomba in the dining room
      - run the eufy on quick
  stopVacuum:
    summary: Stop the robot vacuum and send it to its dock
    does: remove
    fields: {"return_to_dock?": flag}
    said:
      - stop the vacuum
      - turn off the robot cleaner
      - send the vacuum back to its dock
      - stop vacuuming now
      - park the roomba
      - call off the hoover
      - tell the robot to go home
      - knock the cleaning on the head
      - that's enough hoovering for today
      - the robot's chewing up a sock
      - the cat's terrified and i can't have that thing running round
      - the vacuum is cleaning the hall >> not now make it quit
      - hoover off
      - whoa whoa robot no halt
      - stop the roomba
      - dock the hoover please
  createTimer:
    summary: Start a countdown timer
    does: add
    fields: {minutes: number, "label?": text}
    said:
      - set a timer for ten minutes
      - start a pasta timer for nine minutes
      - new timer forty five minutes
      - start a timer
      - count down three minutes
      - give me a shout in twenty minutes
      - time these eggs for six
      - beep at me in half an hour
      - the cake needs to come out in thirty five minutes
      - the kids get fifteen more minutes and i want it timed
      - this dough has to rest for an hour starting now
      - rice takes twelve minutes >> okay count that for me
      - timer five
      - um quarter of an hour for the the chips go
      - start eleven minutes for the gnocchi
      - set a twenty five minute countdown
talk:
  - what's on the shopping list
  - is the front door locked
  - how long's left on the timer
  - what's the thermostat set to
  - did i put eggs on the list
  - where's the vacuum got to
  - tell me who unlocked the door at three
  - read me the groceries
  - check the temperature in the baby's room
  - show me the doorbell camera
  - how do i empty the robot
  - give me a recipe for flapjacks
  - how long do you boil an egg
  - i'd like to know how much gas we used this week
  - which bin is it tomorrow
  - what can i use instead of buttermilk
  - find out when the chemist closes
  - i'm looking for something to do with leeks
  - will it rain this afternoon
  - what time is it
  - how many ounces in a pound
  - tallest mountain in africa
  - where do bananas grow
  - who built the pyramids
  - how far away is the moon
  - can dogs eat grapes
  - What language do they speak in Brazil?
  - spell necessary
  - what's seventeen times twelve
  - when was the vacuum cleaner invented
  - explain how a heat pump works
  - coldest place on earth
  - why do onions make you cry
  - how do you say thank you in greek
  - tell me a fact about octopuses
  - how long do tortoises live
  - i bought milk on the way home
  - rosie locked up last night
  - the hoover did the lounge this morning
  - butter's two pounds sixty now
  - mum keeps her house at twenty four
  - the boiler was serviced on the ninth of october
  - the cleaner said she'd be late on thursday
  - we've got plenty of rice
  - it's nice and cosy in here
  - that robot's the best thing we ever bought
  - i burnt the last lot
  - if it snows we might want the heating on more
  - one of these days we'll get a new back door
  - i'll sweep that up myself
  - might do a curry at the weekend not sure
  - leave the heating alone
  - Dinner's ready, everybody.
  - good night
  - how are you today
  - sorry wasn't talking to you
  - something smells nice
  - what's your favourite colour
  - has anyone seen my glasses
  - okay cheers
unserved:
  - stop the pasta timer
  - start the dishwasher
  - close the bedroom blinds
  - set the oven to one eighty
  - add this song to my favourites
  - lock the kids tablet
  - water the lawn for ten minutes
  - remove the old speaker from the wifi
  - add rosie to our netflix account
  - remove the ring camera from the app
  - can you set the fridge to four degrees
  - lock my phone
  - unlock the parental controls on the telly
  - start the tumble dryer please
  - Stop the bath running.
  - start a video call with gran
  - print the shopping list
  - send the shopping list to tom
  - could you sort the shopping list by aisle
  - rename the robot vacuum to dusty
  - Change the front door's keypad code to 4821.
  - order new brushes for the roomba
  - cancel the ten minute timer
  - pause the countdown for the eggs
  - get rid of all my timers please
  - Scrap the rice timer, please.
  - disable the keypad code we gave the cleaner
  - pay the window cleaner eighteen pounds
  - book a bulky waste pickup for the sixth of june
  - i'd like the smoke alarms tested
  - feed the cat half a portion
  - would you record the bake off tonight
