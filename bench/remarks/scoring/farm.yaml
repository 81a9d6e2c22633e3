# A farm's morning meeting. For scoring only. In each tool the first three requests are direct, the other seven indirect.
tools:
  startIrrigation:
    summary: Start irrigating a field
    does: add
    fields: {field: text, "hours?": number}
    said:
      - Start the irrigation on Long Acre for six hours.
      - get the sprinklers going on the lettuces
      - Pivot on, north block.
      - The potatoes in Mill Field are crying out for a drink.
      - It's bone dry in the bottom orchard, and there's no rain coming.
      - those transplants in field nine wont see the evening without water
      - The onions ought to have a good four-hour soak today.
      - The probe in Church Piece is down to twelve percent, so it's time.
      - the maize is curling up over on the east side we cant leave it any longer
      - The drip lines in the strawberries are off. >> They need to be running.
  stopIrrigation:
    summary: Stop irrigating a field
    does: remove
    fields: {field: text}
    said:
      - Stop irrigating Mill Field.
      - shut the water off on the carrots
      - Kill the rain gun in the top block.
      - There are puddles between the rows in Long Acre, and it's still pumping.
      - The beans have had all the water they can take.
      - theres an inch of rain due by noon so no sense in the pivot running on field four
      - We're lifting the onions on Friday, so that ground has to dry out from now.
      - We've hit our abstraction limit, and the orchard can't have another drop.
      - the sprinklers on west bank are flooding the lane and the neighbours are livid
      - The reel's still going on the leeks. >> That's enough for them.
  herd_move:
    summary: Move a group of livestock to another paddock
    does: change
    fields: {group: text, paddock: text, "date?": date}
    said:
      - Move the heifers to River Meadow tomorrow.
      - shift the ewes up onto the top pasture
      - Run the calves through to paddock six.
      - The milkers have eaten paddock three bare, and four is ready for them.
      - I don't want the tups by the road any more; they'd be safer in Well Close.
      - the river is rising so the bullocks need to be on the bank field tonight
      - It's the dry cows' turn on the far meadow from Monday.
      - We've agreed the lambs go onto the clover after weaning on the 10th.
      - that fence wont hold the goats another day the orchard paddock is the only place for them
      - Hazel Ground has plenty of grass. >> Then that's where the sucklers should be.
  Order feed:
    summary: Order animal feed from the mill
    does: add
    fields: {feed: text, "tonnes?": number, "deliver_by?": date}
    said:
      - Order eight tonnes of dairy nuts for Thursday.
      - get another load of layers pellets in
      - Calf starter, one tonne, please.
      - The pig meal bin will be empty by the weekend.
      - We're scraping the bottom of the ewe nuts.
      - were going to want three tonnes of rolled barley before the price goes up
      - Somebody has to get on to the mill about more lamb creep.
      - We're going with the 18 percent ration, ten tonnes to begin with.
      - the hens have got two days of grub left and thats it
      - How's the beet pulp holding up? >> It isn't, we need more.
  bookVetVisit:
    summary: Book a visit from the vet
    does: add
    fields: {animal: text, "reason?": text, "date?": date}
    said:
      - Book the vet for cow 412 tomorrow.
      - get the practice out to scan the heifers on the ninth
      - Call the vet in for the lame ram.
      - Number 88 has a hot, swollen quarter, and it's beyond what I can treat.
      - The herd's TB test has to be done by the 20th.
      - three of the calves are coughing and someone qualified should listen to them
      - I'd like a professional to look at that mare's eye today.
      - The old sow hasn't eaten since Sunday, and I'm properly worried now.
      - we lost two more lambs overnight and we need an expert out here
      - The bull's foot is no better. >> Then it's a job for the vet.
  listLotForSale:
    summary: Lists a lot of produce or stock for sale
    does: add
    fields: {lot: text, "quantity?": number, "price?": money}
    said:
      - List sixty tonnes of feed wheat at 190 a tonne.
      - put the store lambs up for sale
      - Advertise the spare straw, 200 bales.
      - Barley's at a two-year high, so now's the moment to let ours go.
      - We have far more hay than we'll use, and someone would pay 45 a bale for it.
      - those twelve steers are finished and its time they found a buyer
      - The shed has to be empty by harvest, so last year's oats must go on the market.
      - We've decided to part with the pedigree gimmers.
      - we need some cash in this month and the rapeseed is just sitting there
      - There are forty boxes of seconds in the apple store. >> They should be on offer too.
  withdrawLot:
    summary: Withdraws a lot from sale
    does: remove
    fields: {lot: text, "reason?": text}
    said:
      - Withdraw the feed wheat from sale.
      - take the advert for the heifers down
      - Pull lot 31.
      - With this drought we'll need that silage ourselves, so it's not for sale any more.
      - The malting barley failed its moisture test and shouldn't be on offer.
      - next door has bought the straw privately but people are still ringing about the ad
      - I'm not letting the lambs go at these prices; we're keeping them.
      - We're under a movement restriction, so the steers can't stay in the catalogue.
      - dad has had a change of heart about selling the old bull
      - The seed potatoes are still listed. >> They shouldn't be, there's blight in them.
talk:
  - How long did the pivot run last night?
  - I turned the water off on the carrots at six.
  - Which paddock are the heifers in?
  - Show me what we spent on feed in April.
  - the vet was out on tuesday and she was pleased with them
  - If it stays dry into July, we might have to water the wheat.
  - Barley made 172 a tonne last week.
  - how do i list something on the market site
  - We moved the ewes on Sunday without any bother.
  - The neighbours sold all their stores in one go.
  - tell me how much is left in the pig bin
  - The clover has come on well this year.
  - One of these years we'll dig a second reservoir.
  - I'll walk the top fence myself after breakfast.
  - why did we withdraw the oats last time
  - The mill delivered eight tonnes yesterday.
  - Vets' bills have gone through the roof.
  - check whether anyone has bid on the straw
  - I'd like to know what the probe in Long Acre reads.
  - The county show is on the 27th.
  - we had fourteen millimetres over the weekend
  - Drip lines beat a rain gun any day, in my view.
  - Give me the tag numbers of the dry cows.
  - if lamb prices pick up we could think about selling earlier next year
  - Cow 412 is back on her feet and eating.
  - Grandad never irrigated a field in his life.
  - anyone want another bacon roll
  - I'm looking for the invoice from the scanning.
  - Sheep will always find the one gap in a hedge.
  - i put the hay on the site last week
  - What did the vet say about the ram?
  - The potatoes have all the moisture they need for now.
  - milk yield is up about two litres a head
  - You have to admire how that dog works.
  - Read me the forecast for Thursday.
  - the rep reckons soya will come down by autumn
  - River Meadow flooded twice the winter before last.
  - The swallows are back in the barn.
  - i sometimes wonder if the goats are worth it
  - The buyer said our wheat was the cleanest he'd seen.
unserved:
  - Cancel the dairy nuts we ordered.
  - We need to buy twenty more breeding ewes at the mart.
  - order two thousand litres of red diesel
  - Book the shearers for the second week of June.
  - The baler's knotter has gone, so it needs a mechanic.
  - start the grain dryer
  - Those new calves have to be registered by Friday.
  - Move the loan payment to the end of the month.
  - Start spraying Mill Field for blight this afternoon.
  - get the combine going on the winter barley
  - The main to the pivot has burst at the second hydrant and needs welding.
  - Would you apply to have our abstraction licence raised to 40,000 cubic metres?
  - stop the slurry stirrer
  - Turn off the lights in the lambing shed, please.
  - Drain the irrigation pipes and put them away for the winter.
  - Long Acre ought to be ploughed before the 14th.
  - move the round bales from the yard into the dutch barn
  - Shift Friday's meeting with the bank manager to half past two.
  - The heifers are due their wormer, so put that on Callum's job sheet for tomorrow.
  - paddock six needs reseeding this autumn
  - Weigh the store lambs.
  - Order 300 fence posts and six rolls of wire for Thursday.
  - pay the mills invoice for last months pig meal
  - That last load of layers pellets was mouldy, and I want a credit note for it.
  - We're nearly out of baler twine.
  - Could you send a sample of the first-cut silage off for analysis?
  - cancel thursdays vet visit the ram is fine now
  - The vet's bill for 860 pounds is overdue and has to be settled today.
  - Book the pickup in for its MOT on the 6th.
  - put cow two seven threes antibiotics in the medicine book
  - Invoice Harcourt Grain for the sixty tonnes of wheat they collected on Monday.
  - Withdraw our planning application for the new shed.
  - The stewardship claim must be in by 15 May, and nobody has started it.
  - we need to hire six more pickers for july
  - Please ring the electricity people about the line that's down across the lane.
  - Add the new quad bike to the insurance.
  - give gethin the week of the twelfth off
  - I think it's high time the rats in the grain store were dealt with by a proper contractor.
  - The dairy roof is letting the rain in. >> Then get a builder's quote.
  - someone has to do the vat return this week
