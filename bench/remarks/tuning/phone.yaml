# Model-written and model-labelled.
tools:
  sendText:
    summary: Send a text message
    does: add
    fields: {contact: name, message: text}
    said:
      - text amara i'm on my way
      - send a message to dad saying happy birthday
      - send a text to the babysitter back by eleven
      - Message Lucian that the door's open.
      - whatsapp bree see you at eight
      - tell my brother i've got the tickets
      - drop noel a line to say thanks
      - reply sounds good
      - kirsty needs to know the train's delayed
      - i should let the boss know i'm off sick
      - mum will worry unless she hears i've landed
      - jude asks if you want pizza >> say yes please
      - sms ola running late
      - to um to fran say er sorry missed you will try later send
      - send priya a quick note that i'm outside
      - could you message the plumber ten is fine
  alarms_create:
    summary: Set an alarm
    does: add
    fields: {time: time, "repeat?": [once, weekdays, daily], "label?": text}
    said:
      - set an alarm for six thirty
      - new alarm seven am weekdays
      - create an alarm for quarter past five
      - can you set an alarm
      - wake me at eight
      - get me up at half six tomorrow
      - give me a wake up call at five
      - buzz me at four so i don't nap too long
      - i have to be out of bed by six
      - early flight so i can't sleep past four fifteen
      - don't let me lie in beyond nine
      - sunrise is at five forty >> i want to be awake for that
      - alarm seven
      - morning um ten to no ten past seven alarm thing
      - set a wake up for five fifty on weekdays
      - i'd like to be woken at seven twenty please
  alarms_update:
    summary: Change the time of an existing alarm
    does: change
    fields: {"alarm?": text, new_time: time}
    said:
      - change my alarm to seven fifteen
      - move the six o'clock alarm to half past
      - edit the weekday alarm to six forty five
      - update my gym alarm to five thirty
      - push my wake up back an hour
      - make the morning one ten minutes earlier
      - wake me at eight instead of seven
      - shift tomorrow's alarm to nine
      - working from home so the alarm can be eight rather than six
      - that alarm's too early it should be half seven
      - i put pm on the alarm and i meant am
      - your alarm is set for six >> make it twenty past
      - alarm later seven thirty
      - not five not five six the alarm six
      - change the six fifteen to six forty
      - can you move my school run wake up to half seven
  enableSetting:
    summary: Turn on a phone setting
    does: add
    fields: {setting: [wifi, bluetooth, hotspot, location, battery_saver, flight_mode]}
    said:
      - turn on bluetooth
      - enable wifi
      - switch on battery saver
      - Turn location on, please.
      - fire up the hotspot
      - go into aeroplane mode
      - activate gps
      - stick it on low power
      - my laptop needs to borrow this phone's internet
      - i'm on eight percent and it has to last till tonight
      - we're about to take off so i need flight mode
      - your earbuds can't connect because bluetooth is off >> put it on then
      - wifi on
      - the tethering thingy start that
      - turn on personal hotspot for jonah's tablet
      - please enable airplane mode
  disableSetting:
    summary: Turn off a phone setting
    does: remove
    fields: {setting: [wifi, bluetooth, hotspot, location, battery_saver, flight_mode]}
    said:
      - turn off wifi
      - disable location
      - switch bluetooth off
      - turn battery saver off please
      - kill the hotspot
      - come out of aeroplane mode
      - shut down the gps
      - stop sharing my data with the laptop
      - i don't want this phone tracking where i am
      - we've landed so no more flight mode
      - this cafe wifi is useless i'd rather be without it
      - low power mode is still on >> don't need it now
      - bluetooth off
      - tethering yeah done with that end
      - turn off location services
      - would you disable power saving now
  contacts.create:
    summary: Save a new contact
    does: add
    fields: {name: name, "number?": code, "email?": email}
    said:
      - add a contact called ines duarte
      - save this number as window cleaner
      - create a contact for milo 07700 900412
      - new contact tamsin email tamsin@example.com
      - put the vet in my phone book
      - store that last caller under gus
      - add the new neighbour to my address book
      - keep her details as piano teacher
      - that was the landlord and i'll want his number again
      - i ought to have the school office in my phone
      - just met a guy called remy and his number's 07700 900873
      - that number isn't in your contacts >> it should be it's auntie bo
      - save number dentist
      - so this is er carys with a y from work keep her number
      - save dr mehta 07700 900264
      - add my new hairdresser she's called zuri
  blockCaller:
    summary: Block a phone number
    does: remove
    fields: {caller: name, "report_spam?": flag}
    said:
      - block this number
      - block the last caller and report spam
      - please block 07700 900155
      - block craig
      - blacklist those insurance people
      - bar that number from ringing me
      - stop him getting through
      - ban whoever just texted
      - i never want to hear from that man again
      - that's the fifth scam call from them today and i've had enough
      - my ex shouldn't be able to reach me
      - that call was from a suspected fraud line >> don't let them ring again
      - spam block it
      - them again the the solar panel lot no more shut them out
      - block that double glazing firm
      - can you bar darren from calling
  unblockCaller:
    summary: Unblock a phone number
    does: add
    fields: {caller: name}
    said:
      - unblock craig
      - unblock the number ending 155
      - can you unblock my cousin
      - take the block off the surgery
      - let dina's calls through again
      - get stu off the blacklist
      - allow that number again
      - lift the bar on the bank
      - me and lorcan have made up so he can ring me now
      - i blocked the delivery driver by mistake
      - the clinic can't get through because they're barred and i need their call
      - nan is on your blocked list >> oh no undo that
      - unbar dina
      - that one i blocked yesterday yeah no put it back it's fine
      - unblock aunt vi please
      - i want 07700 900731 unbarred
talk:
  - what time's my alarm
  - read my messages
  - is bluetooth on
  - how much battery have i got
  - did amara text back
  - show me my blocked numbers
  - what's milo's number
  - who called at lunchtime
  - check how much data i've used
  - list my alarms
  - how do i turn on the hotspot
  - tell me which wifi i'm on
  - find the message with the door code
  - i'd like to know if blocked people can leave voicemail
  - give me tamsin's email
  - what does flight mode actually do
  - i'm looking for the photos from easter
  - how many steps today
  - what's on tomorrow
  - do i need an umbrella
  - time in tokyo
  - who invented the telephone
  - why is it called bluetooth
  - how much sleep does a teenager need
  - what's the dialling code for portugal
  - fifty dollars in euros
  - biggest desert in the world
  - When did the Berlin Wall come down?
  - define serendipity
  - how do satellites stay up
  - is a tomato a fruit
  - square root of two hundred
  - how many bones in the human body
  - tell me about the vikings
  - what year was the first text message sent
  - how deep's the pacific
  - i texted her an hour ago
  - slept right through the alarm on monday
  - dad blocked them on his phone
  - bree says she'll message when she's out
  - my contract's eighteen pounds a month till november
  - i've already got his number saved
  - woke up at five for no reason
  - the wifi at work is really quick
  - noel never answers his texts
  - this battery's better than my old one
  - i turned it off on the plane
  - if they ring again i might block them
  - some time i should sort through my contacts
  - i'll tell her myself when i see her
  - thinking about getting up earlier in the summer maybe
  - don't send that
  - hello are you there
  - What's your name?
  - oops pressed it by accident
  - that's perfect thank you
  - what a long day
  - say something funny
  - hang on a sec
  - no nothing forget it
unserved:
  - delete gus from my contacts
  - unsend that last text
  - send twenty pounds to bree
  - change my wallpaper to the beach photo
  - turn on the telly
  - block my bank card
  - install the parking app
  - take a selfie
  - send this parcel to leeds by second class post
  - set the oven to 200
  - could you change my netflix password
  - turn on the garden sprinkler
  - turn off the slow cooker at six
  - please save 50 pounds into my holiday pot
  - block out the number plate in this photo
  - unblock my debit card it's the one ending 4410
  - merge the two contacts for ines duarte
  - can you print my texts with the landlord
  - change the alarm tone to something gentler
  - export my blocked list to a file
  - i'd like all my contacts backed up to the sim
  - pin amara's message to the top
  - delete the seven am alarm
  - remove the window cleaner from my phone book
  - recall the message i sent lucian at nine
  - please get rid of all my weekday alarms
  - wipe milo's contact card
  - top up my credit by ten pounds
  - scan this receipt as a pdf
  - would you update the phone to the latest android
  - uninstall candy crush
  - order a screen protector for friday
