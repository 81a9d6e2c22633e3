# A research laboratory's group meeting. For scoring only. In each tool the first three requests are direct, the other seven indirect.
tools:
  orderReagent:
    summary: Order a reagent or consumable
    does: add
    fields: {item: text, "quantity?": number, "needed_by?": date}
    said:
      - Order four bottles of trypsin.
      - can you get some more filter tips in by monday
      - Agarose, two tubs, please.
      - We're on our last aliquot of polymerase.
      - I can't run the westerns next week without more secondary antibody.
      - there isnt a single box of medium gloves left in the building
      - The methanol won't last past Thursday.
      - We've decided on the column kit for the extractions, and three should cover it.
      - somebody has to restock the serum before the students arrive
      - The ligase expired in April. >> So we need a fresh one.
  instrument_reserve:
    summary: Reserve time on an instrument
    does: add
    fields: {instrument: text, date: date, "start?": time, "hours?": number}
    said:
      - Reserve the confocal for Tuesday at nine.
      - bag me two hours on the mass spec tomorrow
      - Put us down for the sequencer on the 15th.
      - My cells will be ready on Friday, so I'll need the sorter that morning.
      - Anouk has to have the plate reader all Wednesday afternoon.
      - the reviewers want new images so thats three hours of microscope time on monday
      - We'd better get a slot on the NMR before the chemists fill up Thursday.
      - I was hoping for the ultracentrifuge at two today.
      - the time course ends saturday and those plates have to go straight on the qpcr machine
      - The cytometer has a gap at four tomorrow. >> That's mine, then.
  grantLabAccess:
    summary: Grant a person badge access to a room
    does: add
    fields: {person: name, room: text, "until?": date}
    said:
      - Grant Ximena access to the tissue culture room.
      - add the cold room to tomaszs badge
      - Let Idris into the isotope suite until December.
      - Hyun-woo passed his safety induction, so he's cleared for the containment lab.
      - The new postdoc, Maren, keeps having to knock to get into the imaging suite.
      - our visitor doctor salcedo will need to get into the clean room all month
      - It's silly that Bisi still can't open the chemical store.
      - I'm happy for Cosmo to be in the laser lab on his own from now on.
      - leilani is taking over the fish so her card has to work on the aquarium door
      - Does Evander's badge open room 214? >> No, and it ought to.
  revokeLabAccess:
    summary: Revoke a person's badge access to a room
    does: remove
    fields: {person: name, "room?": text}
    said:
      - Revoke Quentin's access to the isotope suite.
      - kill the summer students badge
      - Lock Radka out of the clean room, please.
      - Friday was Joss's last day, and his card still opens everything.
      - Annika's biosafety training has lapsed, so she can't be going into containment.
      - after that spill i dont want lucan in the chemical store
      - The visiting engineer has finished and has no business in the laser lab now.
      - Safety says Pilar must stay out of the radiation room until further notice.
      - teodor has moved to the other group so he shouldnt be able to get in here
      - Merritt propped the airlock open again. >> Then he loses his way in.
  Dispose of a sample:
    summary: Mark a sample for disposal
    does: remove
    fields: {sample_id: code, "reason?": text}
    said:
      - Dispose of sample S-1142.
      - bin batch forty seven its contaminated
      - Send P-309 for autoclaving and write it off.
      - There's fungus growing in C-88, so that one's finished.
      - The donor withdrew consent, which means we can't keep B-2051.
      - r twelve sat on the bench all weekend and its no good to anyone now
      - The paper's out, and we have no reason to hang on to T-640.
      - Nobody can read the label on X-17, so it has to go.
      - the retention period on d nine hundred ran out last month
      - M-73 came back positive for mycoplasma. >> I don't want it in the building.
  samples.relocate:
    summary: Moves a sample to another storage location
    does: change
    fields: {sample_id: code, location: text}
    said:
      - Move S-2210 to freezer C.
      - shift the k forty tubes over to the nitrogen tank
      - L-56 to shelf three, please.
      - RNA like R-301 really belongs in the minus eighty.
      - Freezer A is being defrosted, so G-14 needs a home in B.
      - v ninety shouldnt be next to the clean stocks it should be in the quarantine fridge
      - We agreed that P-771 will live in the biobank from now on.
      - I'd feel safer with E-5 in the freezer that has backup power.
      - theres no room for n twenty two upstairs so its going to the basement store
      - Where should H-408 be? >> The cold room's the place for it.
  requestInstrumentService:
    summary: Request a repair or calibration of an instrument
    does: add
    fields: {instrument: text, "problem?": text}
    said:
      - Request a service for the big centrifuge.
      - get an engineer out to the hplc
      - Have the balance recalibrated, it's drifting.
      - The autoclave is leaking all over the floor again.
      - Someone has to come and look at the incubator, it won't hold 37.
      - the fume hood is barely pulling any air and we cant work like that
      - Our pH meter is six months overdue for its calibration.
      - I don't trust a single reading from the spectrophotometer until it's been seen to.
      - so the thermocycler died halfway through my run and it wont come back on
      - The shaker's making a grinding noise. >> That's a job for the manufacturer.
talk:
  - When is the trypsin due to arrive?
  - I ordered the tips on Monday.
  - Who has the confocal this afternoon?
  - Show me everything that's in freezer C.
  - the westerns came out beautifully this time
  - If the grant is renewed, we might buy a second sorter.
  - That antibody costs 420 dollars a vial.
  - how do i reserve the mass spec
  - The engineer fixed the autoclave last week.
  - Ximena got her badge on her first day.
  - tell me who can get into the isotope suite
  - Reviewer two thinks our sample size is too small.
  - Some day we should go through the whole minus eighty.
  - I'll wipe down the hoods myself after this.
  - where did s eleven forty end up
  - We threw out two hundred tubes in the spring clear-out.
  - The group downstairs lost a whole freezer in the power cut.
  - check when the balance was last calibrated
  - I'd like to know how many hours we used on the sequencer.
  - The abstract deadline is the 30th.
  - the knockdown was only about sixty percent
  - The old centrifuge was sturdier, if you ask me.
  - List the samples that came in during May.
  - if the controls fail again we may have to rethink the whole thing
  - Joss is enjoying his new job, apparently.
  - We have plenty of methanol.
  - is anyone going to the seminar at four
  - I'm looking for the protocol Anouk used.
  - RNA degrades if you so much as look at it.
  - i moved those tubes yesterday
  - Why was Quentin's access revoked?
  - The incubator has been steady at 37 all month.
  - microscope time is thirty dollars an hour now
  - You need a lot of patience for this kind of assay.
  - Read me the lot number on that serum.
  - safety said the inspection went fine
  - Maren's poster won a prize in Vienna.
  - Whose mug is this?
  - i wonder if the effect is just a batch thing
  - The second band is probably a splice variant.
unserved:
  - Cancel the order for the agarose.
  - I won't need the confocal on Tuesday, so someone else can have my slot.
  - register these twelve new samples in the database
  - Give Bisi edit rights on the manuscript.
  - Somebody has to submit the ethics renewal by Friday.
  - reserve me a hotel room for the conference
  - Move 5,000 from the travel grant into equipment.
  - Cosmo should be second author on the preprint.
  - Order a taxi to take Professor Lindqvist to the airport at five.
  - send the secondary antibody back they shipped the wrong one
  - The supplier billed us twice for the polymerase, so we're owed 310 dollars.
  - Could you pay invoice 77412 for last month's filter tips?
  - print the safety data sheet for the methanol and put it in the binder
  - Make up two litres of running buffer from what's on the shelf.
  - Reserve a table for twelve at the Thai place for Maren's leaving dinner.
  - cancel my mass spec booking for tomorrow
  - Last month's sequencer hours should be charged to grant 4471, not to the core budget.
  - Would someone please write a user guide for the new plate reader?
  - export yesterdays confocal images as tiffs
  - Grant Idris a two-week extension on his thesis chapter.
  - Tomasz still has no login for the computing cluster, and he ought to.
  - sign annika up for the biosafety refresher on the ninth
  - The name on Leilani's badge is misspelt and needs reprinting.
  - Revoke the API key that was left in our public repository.
  - take joss off the group mailing list
  - Delete the duplicate figures from the shared drive.
  - S-1187 was marked for disposal by mistake, so please take that mark off.
  - print new barcode labels for the k fifty tubes
  - The record for B-2093 gives the wrong collection date; it should be 3 June.
  - Move journal club to Thursday at eleven.
  - we should put the old centrifuge up for sale now that nobody uses it
  - Request a letter of support from the dean for the fellowship application.
  - The journal needs our reply to the reviewers uploaded by the 28th.
  - advertise the technician post
  - I'd be grateful if my 640 dollars of conference expenses could be reimbursed this month.
  - Invite Dr Okafor to give the October seminar.
  - Anouk's needlestick on Tuesday has to be written up as an incident.
  - can you rerun the statistics for figure three without the outlier
  - Hyun-woo's contract ends in March. >> Then it has to be extended by a year.
  - put cosmo on the washing up rota for next week
