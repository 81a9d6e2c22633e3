# Model-written and model-labelled.
tools:
  feed:
    summary: Dispense pet food
    does: add
    fields: {"pet?": name, "portions?": number}
    said:
      - feed the cat
      - give biscuit his dinner
      - can you drop some kibble
      - please put food for the dog
      - run the feeder pomi
      - i want two scoops in her bowl
      - dish out the whiskas
      - serve the cats breakfast
      - half a portion for milo
      - the dog's bowl is empty and he's starving
      - don't let luna go hungry tonight
      - give pickle one scoop of her biscuits
      - could you dispense the puppy's lunch
  flap_lock:
    summary: Lock the pet flap
    does: remove
    fields: {}
    said:
      - lock the cat flap
      - keep the cats in
      - can you shut the doggy door
      - please close small door of cat
      - secure the sureflap
      - i need the flap sealed tonight
      - bolt the pet door tuki
      - put luna on curfew
      - flap locked please
      - don't let the cat out
      - fireworks are starting so she has to stay indoors
      - lock mango's hatch for the night
      - please bolt the kitten's little door
  flap_unlock:
    summary: Unlock the pet flap
    does: add
    fields: {}
    said:
      - unlock the cat flap
      - let the dog out
      - could you open the pet door
      - please free the door for cat
      - release the flap pomi
      - i want her able to come and go
      - lift the curfew
      - let milo back in
      - flap open
      - the cat's stuck outside in the rain
      - don't keep them shut in any more
      - unlock the hatch for pickle
      - can you open bruno's door so he can get to the garden
  tossTreat:
    summary: Toss a treat
    does: add
    fields: {}
    said:
      - toss a treat
      - throw him a biscuit
      - can you give her a snack
      - please one sweet for my dog
      - fire the furbo
      - i'd like to reward rex
      - fling a dreamie tuki
      - shoot out a goodie
      - treat time
      - he's earned a little something
      - she sat so nicely she deserves a treat
      - toss bruno a bit of jerky
      - would you throw the pup a chew
  litter.clean:
    summary: Clean the litter box
    does: add
    fields: {}
    said:
      - clean the litter box
      - cycle the litter robot
      - can you scoop the tray
      - please make clean the cat toilet
      - empty the kitty loo
      - i need the litter sifted
      - rake the tray pomi
      - freshen up the cat box
      - litter cycle now
      - the litter tray stinks
      - she won't use the box until it's been scooped
      - clean out mango's tray please
      - i need the kitten's toilet scooped
  bookWalker:
    summary: Book a dog walker
    does: add
    fields: {date: date, "time?": time}
    said:
      - book a dog walker for tuesday
      - get someone to take rex out tomorrow
      - can you arrange a walk at noon on friday
      - please find person and book to walk my dog monday
      - schedule a rover walk for thursday
      - i need the walker on wednesday
      - line up walkies for saturday tuki
      - have jenny walk him today
      - walker tomorrow at two
      - i'm away friday and the dog will need walking
      - hire a walker for the ninth
      - book marta to take bruno round the park on the 16th
      - can you get the spaniel walked at one on monday
  logMedicine:
    summary: Log a dose of pet medicine
    does: add
    fields: {medicine: text, "pet?": name}
    said:
      - log rex's worming tablet
      - record that luna had her flea drops
      - can you note his insulin as given
      - please write the cat took antibiotic
      - tick off the ear drops
      - i want today's painkiller logged
      - mark the frontline as done pomi
      - put her thyroid pill on the chart
      - heartworm chew given log it
      - he's had his steroid so that goes on the record
      - enter one metacam for biscuit
      - log 5 mg of apoquel for bruno
      - please record mango's eye ointment as given
talk:
  - has the cat been fed
  - is the flap locked
  - where's luna
  - check if the feeder is empty
  - show me the medicine log
  - tell me when the walker comes
  - list rex's vaccinations
  - read me the walker's report
  - i want to know how many treats he's had
  - find a vet open on sunday
  - litter box status
  - feeding times
  - can dogs eat grapes
  - can you see whether milo is inside
  - how do i lock the flap by hand
  - when did she last go out pomi
  - give me some names for a rabbit
  - please how much food for small dog
  - i need to know the worming dose
  - look up kennel cough
  - dog walker prices
  - why do cats knead
  - did the tray get cleaned
  - describe a healthy weight for a beagle
  - how long do tortoises live
  - fastest land animal
  - what's a baby hare called
  - where do huskies come from
  - capital of uruguay
  - how many ounces in a pound
  - who's a good boy
  - she's asleep on my jumper
  - i fed them before i left
  - he rolled in something at the park
  - we had a spaniel when i was small
  - the vet said he's doing well
  - thanks for that tuki
  - are you a cat person
  - next door have a new puppy
  - look at that little face
  - leave the flap as it is
  - i'll walk him myself today
  - i treated myself to a cake
  - the office was dull today
  - he snores worse than my husband
unserved:
  - call off friday's dog walker
  - remove that flea dose from the log
  - warm the fish tank to twenty six
  - order a bigger collar
  - refill the water fountain
  - update the address on her microchip
  - lock my laptop
  - can you unlock the bike shed
  - clean the oven overnight
  - book a boiler service for the 12th
  - please log my 5k run from this morning
  - feed the parking meter another two pounds
  - toss the old invoices out of my downloads folder
  - i need the hall carpet cleaned by the robot vacuum
  - print rex's medicine log for the vet
  - update the firmware on the cat flap
  - could you tip the dog walker five pounds
  - return that 12 kilo bag of kibble to the shop
  - register the litter box for its warranty
  - give jenny five stars for yesterday's walk
  - cancel the walker on the 9th
  - erase the insulin entry i made at eight
  - rex doesn't need walking on tuesday so unbook it
  - please undo the worming tablet i just logged
  - i want thursday's rover booking withdrawn
  - renew luna's insurance before the 30th
  - put up a lost cat notice for milo
  - can you enter biscuit in the village dog show
  - donate 25 pounds to the rescue centre
  - get a name tag engraved with my number
