# Model-written and model-labelled.
tools:
  buyTicket:
    summary: Buy a train ticket
    does: add
    fields: {destination: text, "return?": flag}
    said:
      - buy a return to york
      - get me a single to the airport
      - can you book the train to bristol
      - please one ticket for central station
      - i need an off peak to reading
      - purchase my fare to leeds pax
      - grab an amtrak seat to boston
      - sort me a ticket into town
      - day return brighton
      - i'm boarding for derby and i haven't got a ticket yet
      - pay my rail fare to cardiff
      - buy a day return to peterborough
      - Get me a single to King's Cross, please.
  topUp:
    summary: Top up the travel card
    does: add
    fields: {"amount?": money}
    said:
      - top up my travel card
      - put twenty pounds on my oyster
      - can you reload my metro pass
      - please charge money in bus card
      - add ten dollars to clipper
      - i want more credit on my pass
      - refill the card odo
      - load a fiver for the tram
      - thirty on the travel card
      - my pass is out of credit
      - the gate says my balance is too low so fix it
      - top up my oyster by fifteen
      - could you add twenty dollars to my metrocard
  parking.start:
    summary: Start a parking session
    does: add
    fields: {"location?": code, "hours?": number}
    said:
      - start parking
      - pay for two hours here
      - can you feed the meter
      - please begin the parking in zone four one two
      - do ringgo for the station car park
      - i need parking until six
      - put the car on the clock pax
      - open a session for this bay
      - parking three hours
      - i've just parked so get it paid
      - don't let me get a parking fine here
      - start ringgo at 80214 for two hours
      - begin paying for this bay please
  parking.stop:
    summary: End the parking session
    does: remove
    fields: {}
    said:
      - end my parking
      - stop the meter
      - could you close the parking session
      - please finish parking i am leaving
      - check me out of the car park
      - i want to stop paying for the bay
      - clock the car out odo
      - terminate parkmobile
      - parking done
      - i'm pulling out of the space now
      - don't charge me for any more parking
      - end the ringgo
      - stop my stay at the station car park
  alerts_on:
    summary: Turn on delay alerts
    does: add
    fields: {"line?": text}
    said:
      - turn on delay alerts
      - warn me whenever my train is late
      - can you notify me about disruption on the red line
      - please activate messages for bus delay
      - sign me up for service updates
      - i want a ping when there are hold ups
      - enable travel warnings pax
      - keep me posted on tram problems from now on
      - delay alerts on
      - i keep getting caught out so start warning me
      - don't let me miss another disruption notice
      - turn on disruption warnings for the jubilee
      - enable late train notices on the brighton line
  alerts_off:
    summary: Turn off delay alerts
    does: remove
    fields: {"line?": text}
    said:
      - turn off delay alerts
      - stop telling me about late trains
      - can you disable the travel warnings
      - please deactivate bus notification
      - opt me out of service updates
      - i'd like those disruption pings to end
      - drop the red line alerts odo
      - quit the tram updates
      - no more delay messages
      - don't warn me about the buses any more
      - i work from home now so the alerts can go
      - Turn off the Northern line warnings.
      - can you stop the late running pings for the 38
  shareEta:
    summary: Share arrival time with a contact
    does: add
    fields: {contact: name}
    said:
      - share my eta with jo
      - let mum know when i'll be in
      - can you send my arrival time to the office
      - please inform my wife what time i reach
      - tell ravi how far away i am
      - i want ben to get my eta
      - ping my progress to carla
      - update the childminder on when i'll get there
      - eta to dad
      - hana needs to know when i'm arriving
      - send pete my trip pax
      - share my eta with ottilie
      - send grandad the time i'll get in
talk:
  - when's the next train
  - is the red line delayed
  - how much is on my travel card
  - check if my parking is still running
  - show me my ticket
  - tell me which platform
  - list the stops to the airport
  - read me the service updates
  - i want to know the fare to york
  - find a car park near the station
  - traffic on the ring road
  - bus times from the high street
  - are delay alerts on odo
  - can you work out when i'll arrive
  - did jo get my eta
  - how do i top up at the machine
  - give me the last tram time
  - please where is the exit for museum
  - i need to know if bikes are allowed
  - look up the strike dates
  - season ticket prices
  - what did parking cost yesterday
  - is it quicker to walk
  - let me know how long the journey takes
  - oldest metro in the world
  - how fast is a bullet train
  - why do the british drive on the left
  - twelve miles in kilometres
  - who designed the golden gate bridge
  - language spoken in suriname
  - got a seat for once
  - this carriage smells of chips
  - the driver was really friendly
  - i bought my ticket at the window
  - what a sunset
  - i used to cycle in
  - ta pax
  - do you get bored
  - someone's brought a huge dog on board
  - nearly friday
  - leave the alerts how they are
  - my colleague commutes two hours
  - explain the fare zones
  - i finished my novel on the way in
  - they've repainted the station
unserved:
  - refund my train ticket
  - stop sharing my eta with jo
  - unlock a hire bike
  - report my umbrella lost
  - renew my railcard
  - pay the bridge toll
  - buy me a coffee at the station kiosk
  - top up my phone with ten pounds
  - can you start a podcast for the journey
  - end my bike hire at dock twelve
  - turn on data roaming please
  - turn off the seven o'clock alarm
  - Share my playlist with Ravi.
  - get two cinema tickets for friday night
  - print my ticket to york
  - rename my travel card to work pass
  - could you email me the receipt for monday's parking
  - export this month's train tickets for my expenses
  - Report my Oyster card stolen.
  - change the sound that the delay alerts make
  - cancel the single to bristol i bought this morning
  - take the twenty pounds back off my oyster
  - unsend the arrival time that went to carla
  - i want my money back for yesterday's parking session
  - Reverse that top-up, please.
  - claim delay repay for the 7.42 on the third of june
  - appeal parking fine pcn 55120
  - pax complain to the bus company about the driver on the 38
  - connect me to the station wifi
  - would you put me on the waiting list for a bike locker
