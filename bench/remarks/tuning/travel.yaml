# Model-written and model-labelled.
tools:
  bookFlight:
    summary: Book a flight
    does: add
    fields: {destination: text, date: date, "origin?": text, "passengers?": number}
    said:
      - Book me a flight from Dublin to Porto on the 12th of May.
      - please book the 7.40 to denver for two adults
      - Can you reserve that flight for us?
      - Get me on the red-eye to Boston tonight.
      - grab two seats on the cheap one to malaga
      - Fly the three of us out to Oslo on Friday.
      - We'll go with the direct one, even if it's dearer.
      - I have to be on a plane to Nairobi by Monday.
      - There's a nonstop at 10.15 for 212 dollars, shall I book it? >> Yes, go ahead.
      - one way, Lima, Tuesday
      - Book two of us on the Ryanair to Krakow on 3 October.
      - can you get me a plane ticket to accra for the 21st
  changeFlight:
    summary: Change the date or time of a booked flight
    does: change
    fields: {booking_ref: code, "new_date?": date, "new_time?": time}
    said:
      - Change my flight to the 18th, the reference is KX72PL.
      - can you move our return to sunday
      - I'd like to switch to a later departure.
      - Rebook me on the morning plane.
      - push the outbound leg back a couple of days
      - Swap my six o'clock for the one at noon.
      - The conference is overrunning, so I need to fly home Thursday rather than Wednesday.
      - We've decided to stay on in Crete an extra week.
      - i'm never going to make the 4.30 but i could make the next one
      - Same flight, day earlier.
      - Change my Lufthansa to the evening of the 9th.
      - Please move HN44QD to Saturday.
  cancelFlight:
    summary: Cancel a flight booking
    does: remove
    fields: {booking_ref: code}
    said:
      - Cancel my flight to Porto.
      - i need to cancel booking r8t2mq
      - Could you cancel both our plane tickets?
      - Scrub the Denver leg.
      - take me off tomorrow's plane i'm not travelling
      - Give up our seats to Malaga.
      - The trip's off, so we won't be flying.
      - My husband's broken his leg and there's no way we're getting to Oslo.
      - That fare is fully refundable. >> In that case get rid of it.
      - yeah the boston one um don't want it, I'm driving now
      - Cancel my easyJet to Geneva.
      - could you cancel ba 117 for me
  restaurants_reserve:
    summary: Reserve a table at a restaurant
    does: add
    fields: {restaurant: name, "time?": time, "date?": date, "party_size?": number}
    said:
      - Reserve a table for four at Casa Oliva at eight.
      - book us a table somewhere on the harbour for saturday
      - Can you make a dinner reservation for tonight?
      - Get us into that sushi place around seven.
      - bag a booth at the copper pot for lunch
      - Have them hold a spot on the terrace for two.
      - The Lebanese one sounds perfect, we'll eat there tomorrow.
      - It's our anniversary on the 9th and I want to take her to Maison Verte.
      - They have a table free at 6.45. >> That works, we'll have it.
      - Dinner, six people, Friday.
      - Reserve Trattoria Neri for three at half seven.
      - I'd like to book supper at the tapas bar on the 16th.
  restaurants_modify:
    summary: Modify an existing table reservation
    does: change
    fields: {restaurant: name, "time?": time, "party_size?": number}
    said:
      - Change our reservation at Casa Oliva to nine o'clock.
      - update the table booking to five people
      - Could you alter the time of tonight's table?
      - Nudge dinner back half an hour.
      - make it a table for three instead
      - Have the Copper Pot lay two more places for us.
      - My in-laws are joining us for the meal, so we're eight now.
      - The show doesn't finish till 9.30, which makes our nine o'clock table too early.
      - one of us has dropped out of lunch so it's just the two
      - table, 7 not 8
      - Modify Trattoria Neri to five of us.
      - can you move our brunch to eleven
  BuyEventTickets:
    summary: Buy tickets for a show, match or attraction
    does: add
    fields: {event: text, quantity: number, "date?": date}
    said:
      - Buy two tickets for the opera on the 14th.
      - i'd like to purchase four tickets to the aquarium
      - Please get us tickets for Saturday's match.
      - Snag a pair in the stalls for the matinee.
      - sort us out three passes for the jazz festival
      - Pick up admission to the castle for all five of us.
      - The kids have their hearts set on the water park tomorrow, so we're going.
      - I'm not missing that concert, whatever the seats cost.
      - There are two left in row F at 45 each. >> We'll take them.
      - museum, two adults
      - Buy three for Hamilton on 2 June.
      - Would you get us two entries to the Alhambra?
  baggage_add:
    summary: Add checked bags to a booking
    does: add
    fields: {"booking_ref?": code, "bags?": number}
    said:
      - Add one checked bag to booking KX72PL.
      - can i add two suitcases to my flight
      - Please put hold luggage on our booking.
      - Tack on another twenty kilos.
      - throw in a case for the way home
      - Pay for my golf clubs to go in the hold.
      - There's no way I'll fit three weeks into a carry-on.
      - We've bought so much that we're coming back with an extra suitcase.
      - That fare is hand luggage only. >> Oh, I'll need a big one as well.
      - Extra bag, please.
      - Add a 23-kilo case to HN44QD.
      - put my big rucksack in the hold on the lima trip
talk:
  - Find me flights to Porto in the second week of May.
  - are there any direct ones
  - I'm looking for an Italian restaurant near the old town.
  - Search for concerts in Vienna this weekend.
  - show me something cheaper
  - I'd like to know what time we land.
  - Read the booking back to me, please.
  - check if casa oliva has outdoor seating
  - Give me the address of the theatre.
  - I need some ideas for things to do in Lima.
  - How much is a checked bag?
  - what else have you got
  - I found four flights, and the earliest leaves at 6.05.
  - Let me just search that for you.
  - so that's two adults dublin to porto on the twelfth returning on the nineteenth
  - Your table is confirmed for eight o'clock, for four people.
  - The tickets are 45 euros each and doors open at seven.
  - your reference is r8t2mq
  - I have you in 14C with one bag in the hold.
  - There's a well-reviewed Lebanese place about ten minutes' walk away.
  - Would you like me to look at other dates?
  - i'm afraid the matinee is sold out
  - That flight was cancelled for you on Monday.
  - Which city are you leaving from?
  - We changed our flights twice last year.
  - my brother bought the match tickets already
  - The hotel porter said the fish place is overrated.
  - I can't stand early departures.
  - If the weather's good we might try the water park.
  - one day i'd love to see japan
  - We'll decide about dinner once we get there.
  - How do I change a flight on your website?
  - what would it cost if i had to cancel
  - I'll ring the restaurant myself.
  - Don't book anything yet, I'm only comparing prices.
  - we'll just buy them at the door
  - Yes, that's how you spell it.
  - Is there anything else I can help with today?
  - no that's everything thanks
  - Have a wonderful trip!
unserved:
  - Take the checked bag off my booking.
  - sell my opera tickets back i can't go
  - Book a hotel in Porto for three nights.
  - Cancel my lounge membership.
  - Add my frequent flyer number to my profile.
  - change two hundred pounds into euros
  - Buy travel insurance for the four of us.
  - Can you apply for my visa?
  - Book a yellow fever jab for the 4th.
  - change the pin on my travel card
  - Cancel the milk while we're away.
  - Could you reserve the Lisbon guidebook at the library?
  - Modify my roaming plan to cover Peru.
  - buy a plug adapter for japan
  - Add €300 to my prepaid card.
  - Please book the cat into the cattery from the 12th to the 19th.
  - Check me in for flight KX72PL.
  - print our opera tickets
  - Can you correct the spelling of my surname on the Denver flight?
  - Claim compensation for Monday's delayed flight.
  - leave casa oliva a four star review
  - I need to report my checked bag as lost.
  - Remove the second suitcase from R8T2MQ.
  - get me a refund on the aquarium tickets
  - Return our three jazz festival passes, please.
  - We're going hand luggage only, so drop the hold bag we paid for.
  - Cancel the four tickets for Saturday's match.
  - Renew my passport before 1 March.
  - download an offline map of oslo
  - Would you send Gran a postcard from us?
  - Tell my bank I'll be in Kenya until the 20th.
  - extend our hotel stay by two nights
