# Model-written and model-labelled.
tools:
  startNavigation:
    summary: Start route guidance to a destination
    does: add
    fields: {destination: text, "avoid?": [tolls, motorways, ferries]}
    said:
      - navigate to the garden centre
      - start directions to 40 weaver street
      - start a route to york no motorways
      - guide me to the nearest petrol station
      - sat nav on for the office
      - get me home
      - plot a course for grandma's
      - fire up waze to the retail park
      - i need to get to the hospital and i don't know the way
      - we're going to the seaside at whitby
      - i'm lost and i'm meant to be at the town hall
      - the nearest charger is at hopwood services >> right head there
      - airport long stay go
      - um the the swimming baths the new one route to that
      - start the sat nav for 12 mill lane
      - take me to ikea in leeds avoiding tolls
  stopNavigation:
    summary: End route guidance
    does: remove
    fields: {"destination?": text}
    said:
      - stop navigation
      - end the route
      - cancel the directions to the office
      - Turn off route guidance.
      - kill the sat nav
      - quit guiding me
      - ditch this route altogether
      - come out of maps
      - i know the way from here
      - we're not going to york after all
      - we've arrived so i don't need directions any more
      - you are still being guided to weaver street >> well pack that in
      - nav off
      - no no enough with the route stop it finish
      - stop the directions to whitby
      - could you end waze
  climate_raise:
    summary: Raise the cabin temperature
    does: add
    fields: {"degrees?": number, "zone?": [driver, passenger, rear]}
    said:
      - raise the temperature two degrees
      - turn the heat up
      - increase the temperature in the back
      - make it warmer on my side
      - crank the heater
      - warm this car up a bit
      - give us some more hot air
      - take the chill off in here
      - i'm freezing
      - the kids are shivering back there
      - can't feel my fingers it's that cold in this car
      - i wish it was a bit toastier
      - warmer
      - heat more heat passenger
      - raise the heat by three on the passenger side
      - Turn the heater up for Gran in the back.
  climate_lower:
    summary: Lower the cabin temperature
    does: remove
    fields: {"degrees?": number, "zone?": [driver, passenger, rear]}
    said:
      - lower the temperature by three
      - turn the heat down
      - Can you reduce the temperature in the rear?
      - make it cooler in here
      - blast the air con
      - ease off the heater a touch
      - chill the car down
      - knock a couple of degrees off my side
      - it's like an oven in this car
      - i'm sweating buckets
      - the dog's getting too hot in the back
      - it's twenty six in the cabin >> that's way too much bring it down
      - colder please
      - less hot bit less
      - lower the heating two degrees
      - drop my side by four degrees please
  openWindow:
    summary: Open a window or the sunroof
    does: add
    fields: {window: [driver, passenger, rear, sunroof, all], "percent?": number}
    said:
      - open my window
      - open the sunroof halfway
      - open all the windows please
      - can you open the passenger window a little
      - roll the back ones down
      - crack a window
      - wind mine down
      - slide the roof back
      - i need some fresh air
      - it stinks of chips in here let some air through
      - i can't reach the ticket machine with the glass up
      - she feels car sick and wants a breeze from outside
      - window down
      - the er roof thing open it up
      - open the moonroof
      - can you lower the driver's side glass halfway
  closeWindow:
    summary: Close a window or the sunroof
    does: remove
    fields: {window: [driver, passenger, rear, sunroof, all]}
    said:
      - close the windows
      - close the sunroof
      - please close the rear window
      - shut my window
      - roll them all up
      - wind the passenger side up
      - put the glass back up
      - seal everything up for the car wash
      - the rain's coming in through the roof
      - there's an awful draught from that back window
      - i don't want those lorry fumes blowing in
      - the rear left window is open >> do it up then
      - windows up
      - roof shut now
      - close the panoramic roof
      - shut both the back ones please
  media.play:
    summary: Play music, radio or a podcast
    does: add
    fields: {"what?": text, "source?": [radio, library, podcasts]}
    said:
      - play my driving playlist
      - play some jazz
      - play the next episode of my history podcast
      - start the radio
      - put on something from the eighties
      - stick spotify on
      - tune in to the football commentary
      - carry on with my audiobook
      - i'm in the mood for country
      - the children want their nursery rhymes
      - could do with some tunes to keep me awake
      - i'd like to hear that album from yesterday again
      - music
      - that song the one about the river that one play
      - play fleetwood mac
      - Put Radio 4 on, would you?
  placeCall:
    summary: Make a hands-free phone call
    does: add
    fields: {contact: name, "line?": [mobile, home, work]}
    said:
      - call mum
      - call dervla on her mobile
      - make a phone call to the garage
      - Phone the school, please.
      - ring the office
      - give uncle ted a bell
      - get my wife on the line
      - dial the breakdown people
      - i need to speak to anders right now
      - i'd better have a word with the childminder
      - promised i'd talk to dad on the drive so let's do that
      - you have a missed call from joy >> try her back
      - ring home
      - erm what's he called nikhil yeah nikhil work number call
      - call ottilie at work
      - dial dr rahim for me
talk:
  - how far to the next services
  - what time will we get there
  - how much fuel have i got
  - what's the speed limit here
  - is there traffic on the ring road
  - tell me the temperature outside
  - are any of the windows open
  - what song is this
  - who rang me earlier
  - check the tyre pressures
  - show me the battery range
  - when's the next service due
  - read me my last text
  - list my saved places
  - give me the mileage for this trip
  - how do i open the sunroof by hand
  - i'd like to know if this road has tolls
  - what's diesel costing round here
  - does air con use more petrol
  - what time does the garden centre shut
  - capital of mongolia
  - how long is the river danube
  - who invented the windscreen wiper
  - why is the sky blue
  - what's eighty kilometres in miles
  - which side do they drive on in japan
  - how many people live in canada
  - When did the first motorway open?
  - tell me about the romans in york
  - what do hedgehogs eat
  - who won the rugby last night
  - weather whitby tomorrow
  - what does ubiquitous mean
  - how hot is the surface of venus
  - where did jazz come from
  - any news headlines
  - i called mum this morning
  - the sat nav took us through a farm last time
  - it was freezing at the match yesterday
  - dad always drove with the window down
  - they played this at our wedding
  - joy said she'd ring about six
  - the mot cost fifty four pounds in june
  - i've shut the back one already
  - temperature's just right now
  - this bypass is so much quicker
  - that van's far too close
  - if it brightens up we might stop for a walk
  - some day i'd like to drive round iceland
  - i'll phone the garage myself when we're back
  - maybe we'd have been better on the train
  - don't change the station i like this
  - look at those lambs
  - tell me a joke
  - good morning car
  - never mind
  - thanks that's all
  - are you a robot
  - Nearly there, you two.
  - oh come on indicate
unserved:
  - stop the music
  - hang up the call
  - open the boot
  - lock all the doors
  - raise my seat a bit
  - start the wipers
  - pay for two hours parking
  - close the garage door at home
  - start the engine
  - stop the wipers
  - can you raise the steering wheel a little
  - lower the cruise control to sixty
  - open the charging flap please
  - close the tailgate
  - Turn up the dashboard brightness.
  - end the charging session at bay four
  - share this route with dervla
  - save 40 weaver street as a favourite
  - could you lock the rear windows so the kids can't work them
  - add this song to my driving playlist
  - Change the temperature display to Fahrenheit.
  - record this call with anders
  - pause the podcast
  - put the phone down on nikhil
  - switch the radio off please
  - Decline that call from Joy.
  - stop playing the audiobook i've had enough
  - book the mot for the ninth of march
  - fold the mirrors in
  - i'd like to pair rosie's phone
  - reset the trip counter to zero
  - pay the dartford crossing for today
