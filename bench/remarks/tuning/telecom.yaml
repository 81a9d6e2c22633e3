# Model-written and model-labelled.
tools:
  activateSim:
    summary: Activate a SIM card
    does: add
    fields: {"iccid?": code, "number?": code}
    said:
      - Activate the SIM ending 4471.
      - bring my new esim to life
      - Get Rhea's replacement card live on the network.
      - switch on the chip that came in the post
      - I've put the new SIM in and it just says not provisioned.
      - The starter has his phone, but the card in it was never enabled.
      - her sim arrived today and she's ready to start using it
  suspend_line:
    summary: Temporarily suspend a mobile line
    does: change
    fields: {number: code, "reason?": text}
    said:
      - suspend the line 07700 900318
      - Freeze my number for now.
      - Put a temporary stop on all service to Karl's mobile.
      - cut off the phone i left in the pub
      - My handset's been nicked and someone is running up calls.
      - Dina is on sabbatical, so her line should lie dormant till March.
      - we agreed that account 5520 loses service until they pay
  plans.change:
    summary: Move a line to a different tariff
    does: change
    fields: {"number?": code, plan: name}
    said:
      - Change my tariff to Unlimited Plus.
      - bump mr ferris up to the 50 gig deal
      - Drop the spare phone down to Basic.
      - Swap her onto SIM-only from next month.
      - i'm paying for far more than i use and the lite one would do
      - He's chosen the family package.
      - We decided the whole sales team belongs on Business Max.
  addons.add_data:
    summary: Add a one-off data bundle
    does: add
    fields: {"number?": code, gigabytes: number}
    said:
      - Add a 5 GB data bundle to my line.
      - chuck another ten gigs on leo's phone
      - Top up the tablet's internet allowance.
      - give me a data boost to see me through the month
      - I've run out of data with a week to go.
      - Rhea is tethering at the site today and has only 200 MB left.
      - he's been throttled and needs two more gig just this once
  addons.add_roaming:
    summary: Add a roaming pass for a trip
    does: add
    fields: {"number?": code, country: name, "from?": date}
    said:
      - add a roaming pass for turkey
      - Make my phone work in Japan from the 6th.
      - Sort Karl out with the US travel bolt-on.
      - Get her covered for calls while she's in Dubai.
      - i fly to canada on sunday and don't want a shock bill
      - Our director has landed in Zurich without any overseas allowance.
      - The team will be using their mobiles in Brazil all next week.
  PortInNumber:
    summary: Port a number in from another carrier
    does: add
    fields: {number: code, "pac?": code}
    said:
      - Port in 07700 900655, the PAC is ABC123456.
      - bring my old number over from vodafone
      - Transfer Ms Lund's digits across to us.
      - pull the shop's number in from the other network
      - I'm joining you but I've had this number for twenty years and want to keep it.
      - He's given us his switching code from O2.
      - her customers still ring the ee number so it has to come with her
  dispatch_technician:
    summary: Send an engineer to a customer's premises
    does: add
    fields: {address: text, "fault?": text, "date?": date}
    said:
      - Dispatch a technician to 14 Larch Way.
      - get an engineer round about my broadband
      - Roll a truck to the Dacre office on Tuesday.
      - Have someone come and look at the master socket.
      - the fibre is hanging off the wall outside my house
      - We've tried everything remotely and Mrs Gold's line is still dead.
      - It drops every time it rains, so this needs a visit.
  applyBillCredit:
    summary: Credit a customer's bill
    does: add
    fields: {account: code, amount: money, "reason?": text}
    said:
      - Apply a £15 credit to account 77104.
      - knock a tenner off her next bill
      - Give Mr Ferris twenty back as goodwill.
      - comp them a month for the outage
      - I had no service for five days and I shouldn't pay for them.
      - We overcharged Lund by £8.50.
      - he was promised thirty quid off and it never appeared
talk:
  - How much data have I got left?
  - what plan is mr ferris on
  - The engineer came on Monday and was lovely.
  - does roaming cost extra in spain
  - Check whether the port has gone through.
  - We credited 900 accounts after that outage.
  - why was karl's line suspended
  - SIMs used to be the size of a bank card.
  - I activated it last night with no trouble.
  - i might look at other tariffs next year
  - Show me my last three bills.
  - The signal is much better since the new mast.
unserved:
  - Activate my Windows licence.
  - suspend the radio ad campaign
  - The call centre's lunch rota has to change.
  - add rhea to the fire wardens list
  - We need the billing code ported to Python 3.
  - dispatch the new uniforms to the leeds store
  - Apply the dark theme to the agent console.
  - a photo credit needs adding to the brochure
  - Karl's gym pass still needs activating.
  - Email me a copy of the March bill.
  - my sim pin needs resetting
  - Rename the Basic tariff to Essentials.
  - the engineers' vans all need servicing
  - Print the roaming price list for the shop.
  - I want my line listed in the phone directory.
  - recycle that box of expired sim cards
  - I found my phone, so lift the suspension.
  - the turkey trip is off so remove the roaming pass
  - Cancel Tuesday's engineer.
  - that fifteen pound credit was a mistake and must be reversed
  - Stop the port, I'm staying with Vodafone.
  - Take that 5 GB bundle back off, I never wanted it.
  - order me the new pixel in black
  - My voicemail greeting is years out of date.
  - We need a lease drawn up for the mast on Cobb Hill.
  - change my wifi name to attic
