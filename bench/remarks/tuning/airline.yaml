# Model-written and model-labelled.
tools:
  change_flight:
    summary: Move a reservation to a different flight
    does: change
    fields: {locator: code, "new_date?": date}
    said:
      - Change my flight to the 14th of May.
      - bump me onto the later one to oslo
      - push qx7l2p back a day
      - rebook us for sunday
      - The conference overran, so there's no way I'll make the 18:40.
      - we've decided to stay in crete until the ninth
      - I have to be in Denver a day sooner than my ticket gets me there.
  SelectSeat:
    summary: Selects a seat for a passenger
    does: change
    fields: {seat: code, "passenger?": name}
    said:
      - select seat 14a for me
      - stick me by the window
      - 22C, please.
      - Sit Marisol next to her dad.
      - I'm six foot five and won't survive nine hours without the exit row.
      - you've got my four year old ten rows away from me
      - If 3F is free, that's the one I want.
  bags.add:
    summary: Add checked baggage to a booking
    does: add
    fields: {count: number, "locator?": code}
    said:
      - Add one checked bag to booking HT55RD.
      - put another suitcase in the hold
      - Two more cases, 23 kilos each.
      - Tack a duffel on for the way home.
      - i bought so much in tokyo that hand luggage won't do it
      - It turns out Ferris is bringing a big case as well.
      - My allowance is one piece and I've packed three.
  addSpecialMeal:
    summary: Add a special meal request
    does: add
    fields: {meal: [vegan, kosher, halal, gluten_free, child]}
    said:
      - Add a special meal for me, the kosher one.
      - put anjali down for vegan food on board
      - halal dinner on both legs
      - Have the galley load a kids' tray for 31B.
      - I'm coeliac, so the normal lunch is no good to me.
      - my husband has stopped eating animal products and he'll need feeding on the flight
      - Otto has gone for the children's menu.
  check_in:
    summary: Check a passenger in and issue the boarding pass
    does: add
    fields: {locator: code}
    said:
      - Check me in for tomorrow's flight.
      - get our boarding passes issued
      - do the online formalities for lk402 so i can go straight to the gate
      - Confirm me as flying on the 07:15 and generate my pass.
      - We take off in five hours and I still have no boarding card.
      - check in just opened and i don't want to queue at the desk
      - All Yusuf is missing for tonight is the barcode to get on the plane.
  cancel_reservation:
    summary: Cancel a flight reservation
    does: remove
    fields: {locator: code}
    said:
      - cancel reservation bn81kw
      - scrap the madrid trip
      - Take me off Friday's flight altogether, I'm not rebooking.
      - Bin both tickets.
      - The wedding is off, so we won't be flying at all.
      - my visa got refused so that ticket to delhi has to go
      - I booked Perth twice by accident and only need one.
  UpgradeCabin:
    summary: Upgrade to a higher cabin with miles or cash
    does: change
    fields: {cabin: [premium, business, first], "pay_with?": [miles, card]}
    said:
      - Upgrade my cabin to business.
      - Move us up to first with my miles.
      - get me out of economy
      - Splash the £340 on premium.
      - I can't face another red-eye without a flat bed.
      - it's our honeymoon and we've agreed to fly up front
      - Those 60,000 points are about to expire and Club class is what I want them spent on.
  assistance_request:
    summary: Request mobility assistance at the airport
    does: add
    fields: {passenger: name, "airport?": name}
    said:
      - Request mobility assistance for Edna Crowe.
      - line up a wheelchair at schiphol
      - Have someone meet Dad with the buggy.
      - sort out an ambulift for me on the 3rd
      - My mother can't walk as far as the gate.
      - i'll be on crutches and won't manage the aircraft steps
      - Mr Bello has had a hip done and will need pushing through the terminal.
unserved:
  - Change the password on my frequent flyer account.
  - cancel my inflight magazine subscription
  - Add my passport number, 533019284, to my profile.
  - upgrade the app to the newest version
  - select french as the website language
  - Request a VAT invoice for March.
  - Cancel the airport parking for the 12th.
  - add a bottle of gin to my duty free basket
  - My card has expired, so the one you keep on file has to change.
  - Report my suitcase as damaged, the wheel's off.
  - have the bag you found delivered to 8 mill lane
  - My surname is misspelt on BN81KW and it needs to read Okafor.
  - Give last night's meal one star.
  - insure the madrid trip
  - The seat ruined my jacket and I want £90 for it.
  - Send the itinerary to my boss.
  - Take the extra bag back off HT55RD.
  - undo my check in
  - mum's walking fine now so the wheelchair can be called off
  - Reinstate the reservation I cancelled on Monday.
  - drop the vegan meal request
  - reverse that upgrade and give me my miles back
  - I'd like a lounge pass for Thursday.
  - transfer 5000 miles to my sister
  - The purser was wonderful and I want that passed on.
  - We'll need wifi for the whole crossing.
talk:
  - Is 14A a window seat?
  - how much does a second checked bag cost
  - I changed my flight twice last year.
  - When does check-in open for LK402?
  - the kosher meal was surprisingly good
  - show me reservation bn81kw
  - One day I might treat myself to an upgrade.
  - what happens to my miles if i cancel
  - The assistance staff at Porto were lovely to Edna.
  - Rafe has already checked us in.
  - i never know whether aisle or window is better
  - Which cabin am I in on the 9th?
