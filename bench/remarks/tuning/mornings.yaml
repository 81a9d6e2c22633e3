# Model-written and model-labelled.
tools:
  alarm.create:
    summary: Create a wake-up alarm
    does: add
    fields: {time: time, "date?": date}
    said:
      - wake me at six thirty
      - set an alarm for seven
      - can you get me up at five tomorrow
      - please make alarm eight o'clock
      - i need a wake up call at quarter to six
      - buzz me at nine on saturday
      - rouse me at half seven nilo
      - new alarm ten past six
      - six fifteen alarm
      - i have to be out of bed by four
      - don't let me sleep past eight
      - set a wake up for five forty on the 3rd
      - could you get me out of bed at seven ten on thursday
  alarm.delete:
    summary: Delete an alarm
    does: remove
    fields: {"time?": time}
    said:
      - delete my seven o'clock alarm
      - get rid of the early alarm
      - can you clear all my alarms
      - please take away alarm of tomorrow
      - scrap the six thirty
      - i want the weekend alarm removed
      - cancel my wake up ayla
      - wipe the five am one
      - no alarm tomorrow
      - don't wake me in the morning
      - i'm off work tomorrow so let me sleep in
      - delete the six forty five please
      - i'd like my monday wake up call taken off
  snooze:
    summary: Snooze the alarm
    does: change
    fields: {"minutes?": number}
    said:
      - snooze
      - hit snooze for me
      - can you give me ten more minutes
      - please ring again after little time
      - snooze it for fifteen nilo
      - i need a bit longer in bed
      - come back in five
      - try me again shortly
      - five more minutes
      - ugh not yet
      - i'm not ready to get up ask me in ten
      - snooze that ringing for nine minutes
      - can you snooze the six thirty
  curtains_open:
    summary: Open the curtains
    does: add
    fields: {"room?": text}
    said:
      - open the curtains
      - pull the blinds up
      - can you draw back the drapes
      - please open curtain of bedroom
      - raise the shutters ayla
      - i want to see outside
      - let the morning in
      - roll up the shades in the study
      - blinds up
      - i'm awake so let's have the view
      - don't keep the curtains shut
      - open the venetians in rosie's room
      - would you raise the blackout blind
  curtains_close:
    summary: Close the curtains
    does: remove
    fields: {"room?": text}
    said:
      - close the curtains
      - drop the blinds
      - could you shut the drapes
      - please put down the shutter
      - pull the shades nilo
      - i need some privacy at this window
      - cover the bedroom windows
      - lower the velux blind
      - curtains shut
      - the neighbours can see straight in
      - i'm getting changed so blinds down
      - close the roller blind in the kitchen
      - please draw the drapes shut in theo's bedroom
  heatShower:
    summary: Heat water for the shower
    does: add
    fields: {}
    said:
      - heat the water for my shower
      - put the immersion on
      - can you boost the hot water
      - please on the geyser
      - warm the tank up
      - i want hot water in twenty minutes
      - get the shower ready ayla
      - fire up the water heater
      - hot water on
      - the shower's running cold
      - tom has used all the hot water and i'm next
      - heat up the cylinder so maya can wash her hair
      - can you warm the boiler tank for my wash
  addReminder:
    summary: Add a reminder
    does: add
    fields: {text: text, "time?": time}
    said:
      - remind me to take my lunch
      - set a reminder for the bins at eight
      - can you nudge me about my tablets
      - please remember me to call mother
      - ping me at noon about the rent
      - i need a reminder to sign the school form
      - prompt me to grab my keys
      - nag me about the library books nilo
      - reminder gym kit
      - don't let me forget my passport
      - i'll forget the parcel unless you tell me at nine
      - add a nudge at eight fifteen to pay the milkman
      - please ping me about otto's swimming kit
talk:
  - what time is it
  - show me my alarms
  - is my alarm set for tomorrow
  - check whether the water is hot
  - tell me the weather
  - list today's reminders
  - read me the headlines
  - i want to know how long i slept
  - find out when the sun rises
  - today's forecast
  - pollen count
  - are the curtains open downstairs
  - how many times did i snooze
  - can you tell me what's on today
  - do i need a coat ayla
  - when's my next alarm
  - give me my horoscope
  - please what day is today
  - i need the time in singapore
  - look up how much sleep a teenager needs
  - alarms for the weekend
  - remind me what the capital of latvia is
  - how long does the tank take to heat
  - why didn't the alarm go off
  - why do we yawn
  - who invented the wristwatch
  - how many days until easter
  - what's the word for breakfast in italian
  - how deep is the atlantic
  - do dolphins sleep
  - good morning nilo
  - i slept like a log
  - i had the strangest dream
  - mondays are hard
  - the baby woke at three
  - i opened the curtains already
  - my hair has a mind of its own
  - how are you today
  - that was a lovely shower
  - the birds were up early
  - keep the alarm as it is
  - my dad always got up at five
  - tell me a joke
  - i'm not a morning person
  - right i'm off see you later
unserved:
  - switch the water heater off
  - delete the reminder about the bins
  - warm up the towel rail
  - start the toaster
  - text my boss that i'm running late
  - defrost the car
  - open the garage door
  - could you close my old savings account
  - heat the oven to 180 for the croissants
  - delete the voicemail from the dentist
  - create a playlist for my morning run
  - please add 20 pounds to rosie's lunch card
  - snooze the email from hendrik until monday
  - wake up the office computer remotely
  - change my alarm sound to birdsong
  - rename the six thirty alarm to swimming
  - can you print this week's reminders
  - i want the bedroom curtains sent to the dry cleaner
  - share my reminder list with theo
  - book a service for the water heater on the 9th
  - stop heating the water we're going out
  - cancel the reminder to ring mum at noon
  - turn the immersion off please
  - would you clear all of tomorrow's reminders
  - i don't need that nudge about the tablets any more so remove it
  - brew me a double espresso
  - order two pints of milk for thursday
  - log my weight as 71 kilos
  - can you email the school that otto is off sick
  - buy my train ticket for the 7 52
