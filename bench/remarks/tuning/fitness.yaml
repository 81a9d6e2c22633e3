# Model-written and model-labelled.
tools:
  workout_start:
    summary: Start a workout
    does: add
    fields: {"activity?": [run, walk, cycle, swim, strength, yoga]}
    said:
      - start a workout
      - track my run
      - can you begin a yoga session
      - please i start swimming now record it
      - get strava going
      - i want this walk recorded
      - kick off leg day zuno
      - begin an indoor cycle
      - clock this hike
      - right i'm setting off on my jog
      - rowing session go
      - start a 5k
      - Begin my lengths in the pool, please.
  workout_end:
    summary: End the current workout
    does: remove
    fields: {}
    said:
      - end my workout
      - stop tracking
      - can you finish this run
      - please close the exercise
      - wrap up the session
      - i'd like to stop and save that
      - halt the garmin kiva
      - call it there
      - workout over
      - that's me done training for today
      - don't record any more i'm back home
      - end this hike
      - could you finish my yoga and save it
  treadmill.faster:
    summary: Raise the treadmill speed
    does: add
    fields: {"by?": number}
    said:
      - speed up the treadmill
      - go faster
      - can you pick up the pace
      - please more fast the belt
      - take it up two notches
      - i want to sprint now
      - crank it zuno
      - increase the speed by one
      - bit quicker
      - this pace is way too easy
      - i'm barely jogging on this thing
      - speed the belt up by two
      - raise the running machine a notch please
  treadmill.slower:
    summary: Lower the treadmill speed
    does: remove
    fields: {"by?": number}
    said:
      - slow the treadmill down
      - ease off a bit
      - could you drop the pace
      - please less speed
      - bring it down to a walk
      - i need it slower kiva
      - knock two off the speed
      - back the belt off
      - not so fast
      - i can't keep up
      - don't go this quick
      - slow the belt by one and a half
      - can you lower the pace on the nordictrack
  logWeight:
    summary: Log body weight
    does: add
    fields: {weight: number}
    said:
      - log my weight as seventy two kilos
      - record eleven stone four
      - can you put me down at one sixty pounds
      - please write my weight sixty eight
      - enter eighty point five for today
      - i want ninety kilos saved
      - add a weigh in of fifty nine
      - pop seventy seven in fitbit
      - weigh in sixty three
      - scales say eighty one for the record
      - update my chart with one ninety
      - log seventy four point two kilos
      - Record twelve stone one for this morning.
  logWater:
    summary: Log a drink of water
    does: add
    fields: {"millilitres?": number}
    said:
      - log a glass of water
      - add five hundred mils
      - can you count another bottle
      - please mark that i drank water
      - top up my hydration tally
      - i'd like two glasses recorded
      - tick off a pint of water zuno
      - track eight ounces
      - plus one water
      - just finished my bottle so count it
      - another glass for the tally
      - log 330 mils of evian
      - record a tumbler from the tap
  setStepGoal:
    summary: Set the daily step goal
    does: change
    fields: {steps: number}
    said:
      - set my step goal to ten thousand
      - make the target eight thousand
      - can you lower my steps to six thousand
      - please change goal for twelve thousand
      - i want to aim for nine thousand a day
      - raise the bar to fifteen thousand steps
      - put my daily walking target at seven thousand
      - kiva switch me to five thousand
      - new goal eleven thousand
      - ten thousand is too many let's say seven
      - doctor wants my target at four thousand steps
      - set my daily target to 7500
      - change my walking aim to thirteen thousand a day
talk:
  - how many steps have i done
  - is my run being tracked
  - what speed am i going
  - check whether i logged my weight
  - show my workouts this week
  - tell me my heart rate
  - list my personal bests
  - read out my splits
  - i want to know how much water i've had
  - find a stretch for hamstrings
  - calories burned today
  - average pace last month
  - what's my step goal zuno
  - can you tell me what i weighed in march
  - how fast does this treadmill go
  - how do i start a swim on this watch
  - give me yesterday's distance
  - please explain interval training
  - i need to see my sleep score
  - look up protein in lentils
  - resting pulse trend
  - did i stop the workout earlier
  - compare this week with last
  - should i run with a cold
  - how long is a marathon
  - who won the tour de france last year
  - eighty kilos in pounds
  - biggest muscle in the body
  - where were the first olympics
  - population of peru
  - my legs are like jelly
  - the gym was packed tonight
  - i used to swim for my school
  - my brother runs faster than me
  - these new trainers are comfy
  - that felt good
  - thank you kiva
  - i hate burpees
  - do you ever exercise
  - saw a heron by the canal
  - this pace is just right
  - work was mad today
  - i might try climbing one day
  - describe a proper squat
  - my coach is on holiday
unserved:
  - delete yesterday's weigh in
  - take one glass off my water count
  - raise the incline to five
  - book me into spin class
  - share my run with priya
  - renew my gym membership
  - start my running playlist
  - end my strava subscription
  - can you speed up this podcast
  - lower the bike saddle a notch
  - log a chicken salad at four hundred calories
  - record seven hours of sleep for last night
  - Set my alarm for 5.45.
  - raise the fan speed please
  - rename this morning's workout to park loop
  - export my weight history for dr osei
  - could you book a service for the treadmill
  - post my step goal on facebook
  - Merge Tuesday's two runs into one.
  - print my water log for march
  - erase the eighty one kilos i logged on monday
  - remove that last bottle of water i never drank it
  - delete sunday's swim from my history
  - Undo that weigh-in, it was the dog on the scales.
  - wipe all of today's water entries
  - pair my new heart rate strap
  - enter me for the leeds 10k on the fourteenth of june
  - zuno order two tubs of protein powder
  - i'd like to challenge priya to a plank contest
  - switch the distances from miles to kilometres
