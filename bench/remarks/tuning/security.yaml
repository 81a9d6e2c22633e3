# Model-written and model-labelled.
tools:
  arm_system:
    summary: Arm the alarm
    does: change
    fields: {mode: [away, home, night]}
    said:
      - Arm the alarm in away mode.
      - set the burglar alarm
      - Put the house on guard.
      - Night mode.
      - that's the last of us out and the place is empty until sunday
      - we're off to bed so downstairs should be protected
      - I'm at the airport and I never switched the system on.
  LockDoor:
    summary: Lock a smart door lock
    does: change
    fields: {door: name}
    said:
      - Lock the front door.
      - bolt the back
      - Secure the side entrance.
      - Throw the deadlock on the garage.
      - I think I left the patio on the latch.
      - there's a man trying handles along our street and the porch isn't locked
      - The cleaner has gone, and anybody could walk in through the kitchen.
  codes.create_guest:
    summary: Create a temporary entry code
    does: add
    fields: {guest: name, "until?": date}
    said:
      - Create a guest code for Paulo until Friday.
      - give the dog walker her own pin
      - Set the builders up with keypad access.
      - Make Auntie Bev a number for the weekend.
      - The plumber is coming at 10 and nobody will be here to let him in.
      - nadia's feeding the cat next week and she has no key
      - Our house-sitter arrives on the 6th and needs a way in.
  bypassSensor:
    summary: Bypass a sensor
    does: change
    fields: {sensor: name}
    said:
      - Bypass the landing sensor.
      - leave the bedroom window out of it tonight
      - Skip zone 4.
      - Have the system ignore the conservatory detector.
      - the cat keeps tripping the hall beam
      - we want to sleep with the skylight open without the siren going
      - That shed contact is faulty and shouldn't count until it's replaced.
  save_clip:
    summary: Save camera footage permanently
    does: add
    fields: {camera: name, time: time}
    said:
      - Save the driveway clip from 2:14 am.
      - hang on to last night's doorbell video
      - Keep that bit with the fox.
      - Archive the porch footage from noon.
      - the police will want what the camera saw on tuesday and it expires tomorrow
      - that video of the parcel thief mustn't get overwritten
      - My insurer needs the recording of the van hitting our wall preserved.
  SetMotionSensitivity:
    summary: Set a camera's motion sensitivity
    does: change
    fields: {camera: name, level: [low, medium, high]}
    said:
      - Set the porch camera's motion sensitivity to low.
      - make the doorbell less jumpy
      - Crank up detection in the yard.
      - Dial the garden cam back to medium.
      - I get an alert every time a leaf blows past.
      - the postman walked right up and the camera never noticed
      - forty pings today all of them passing traffic
  contacts.add_keyholder:
    summary: Add an emergency contact for the monitoring centre
    does: add
    fields: {name: name, "phone?": code}
    said:
      - Add Gordon Leith as an emergency contact.
      - put my sister on the call list
      - make next door a keyholder
      - Have the centre try Femi if I don't answer.
      - If it goes off while we're abroad, Dad is the one to ring.
      - my son lives nearby now and should hear when the alarm trips
      - Ruth has agreed to be our backup, on 07700 900233.
  dispatch_guard:
    summary: Send a patrol guard to the property
    does: add
    fields: {"reason?": text}
    said:
      - Dispatch a guard to the house.
      - get somebody round there now
      - Send the patrol to 5 Beech Close.
      - have one of your officers go and check the yard
      - I can see a stranger in my garden and I'm 200 miles away.
      - the glass sensor fired at the shop and someone has to go and look
      - My daughter's home alone, hearing noises, and wants one of your people there.
unserved:
  - Lock my credit card.
  - create an invoice for the tenant
  - Save this recipe for later.
  - Set the thermostat to 19.
  - add batteries to my basket
  - Send flowers to Ruth.
  - Bypass the water softener.
  - my phone's sim needs locking
  - Dispatch order 5521 to the customer.
  - Update the porch camera's firmware.
  - rename zone 4 to utility room
  - The front door needs a coat of paint.
  - Blur the neighbour's face in that clip.
  - order a replacement for the shed sensor
  - Change the doorbell chime to Westminster.
  - The alarm is due its annual service, so book one.
  - Disarm the alarm.
  - unlock the back door
  - the builders have finished so their code should stop working
  - Take Gordon off the emergency contacts.
  - stand the guard down it was only a fox
  - delete the clip i saved on tuesday
  - I need a certificate for my insurer.
  - pay this month's monitoring bill
  - Post me more window stickers.
  - We've decided to have a safe fitted.
talk:
  - Is the alarm armed?
  - who locked the front door at six
  - Paulo used his code twice yesterday.
  - Which sensors are bypassed?
  - that clip of the fox made my day
  - How fast does a guard usually arrive?
  - Show me the emergency contacts.
  - what sensitivity is the porch camera on
  - we never locked our doors when i was small
  - The patrol came by in March and found nothing.
  - i wonder if cameras deter anyone
  - How long is footage kept?
