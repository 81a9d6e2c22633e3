# A charity's staff meeting. For scoring only. In each tool the first three requests are direct, the other seven indirect.
tools:
  donations_record:
    summary: Record a donation
    does: add
    fields: {donor: name, amount: money, "received?": date}
    said:
      - Record a donation of 500 pounds from Edith Marchbanks.
      - log two hundred from the rotary lot
      - Enter Mr Osei's gift, 75, yesterday.
      - A cheque for 1,000 came from the Halloran family this morning, and it isn't in the books yet.
      - The school's bake sale money, 312 pounds, still has to go on the system.
      - mrs pemberton just handed me fifty quid for the appeal
      - Our totals ought to show the 2,500 that Larch Insurance gave on Monday.
      - Good news, the golf club has come through with 800.
      - someone needs to account for the ninety pounds the choir gave us
      - Dr Anand left an envelope with 150 in it. >> That belongs in the ledger.
  pauseRecurringGift:
    summary: Pause a supporter's recurring gift
    does: remove
    fields: {donor: name, "until?": date}
    said:
      - Pause Gideon Platt's monthly gift until September.
      - put mrs okonjos direct debit on hold
      - Freeze the Lindgrens' regular payment for now.
      - Mr Tull has lost his job and can't manage his tenner for a few months.
      - We shouldn't be taking money from Agnes while she's in hospital.
      - harriet wants a break from giving until the new year
      - The Dasguptas have asked for some breathing space on their monthly amount.
      - Nothing should leave Colm's account until his house move is over.
      - so yvonne rang and things are tight and shed like to skip the summer
      - Piers is on unpaid leave until March. >> Then we shouldn't collect from him till then.
  resumeRecurringGift:
    summary: Resume a paused recurring gift
    does: add
    fields: {donor: name, "from?": date}
    said:
      - Resume Philippa Crane's monthly donation.
      - switch mr baptistes direct debit back on from july
      - Unpause the Whitmores, please.
      - Lorcan's back in work and keen to be giving again.
      - Mrs Iqbal says we can start collecting again from the first.
      - the three month break odalys asked for is over now
      - Stellan wrote to say he misses being a monthly supporter and is ready to carry on.
      - Bettina's gift was only meant to be off until Easter, and it's still off.
      - now that their new bank is sorted the hendrys want to pick up where they left off
      - Is Ansel's standing gift still on hold? >> Yes, and he'd like it going again.
  addVolunteerToShift:
    summary: Adds a volunteer to a shift
    does: add
    fields: {volunteer: name, date: date, "place?": text}
    said:
      - Add Rukmini to Saturday's shift at the food bank.
      - stick owen on the rota for tuesday
      - Sign Clemency up for the shop on the 12th.
      - Jarrah has offered to do the soup run on Friday.
      - We're one short on Sunday, and Magda says she's free.
      - tobiah is going to be helping in the warehouse tomorrow too
      - I'd like Femi on the helpline on Thursday.
      - The new student, Liesl, can start with Monday's sorting session.
      - we need a driver wednesday and arturo is up for it
      - Who's covering the stall on the 20th? >> That'll be Winifred.
  removeVolunteerFromShift:
    summary: Removes a volunteer from a shift
    does: remove
    fields: {volunteer: name, "date?": date}
    said:
      - Remove Desmond from Thursday's shift.
      - take saoirse off the rota this weekend
      - Stand Hamid down for the 8th.
      - Petra's got flu, so she won't be in the shop tomorrow.
      - Lyle can't be on Monday's youth session until his checks come back.
      - noemi has an exam on friday and has had to pull out
      - We have too many on Saturday, and Bram is happy to stay at home.
      - Cordelia's name shouldn't be on Tuesday, she's in Spain.
      - ivors back has gone again so no warehouse for him wednesday
      - Zofia is down for Sunday. >> She can't do it any more.
  Approve a grant application:
    summary: Approve an application for a hardship grant
    does: add
    fields: {application: code, "amount?": money}
    said:
      - Approve application H-204 for 350 pounds.
      - sign off the grant for the family with the broken cooker
      - Green-light H-219.
      - The panel was unanimous that H-231 should get the full 600.
      - H-188 meets every one of our criteria, so it's a yes.
      - i cant see any reason not to fund the wheelchair ramp one
      - We're going to back the school uniform request, at 120.
      - That man has had no boiler since January, and he deserves the money.
      - her payslips came in so two four oh is good to go
      - Any objections to H-226? >> None, they should have it.
  Decline a grant application:
    summary: Decline an application for a hardship grant
    does: remove
    fields: {application: code, "reason?": text}
    said:
      - Decline H-207, they're outside our area.
      - turn down the one asking for a holiday
      - Reject 215 as a duplicate.
      - H-222 has had two awards this year already, so it has to be a no.
      - We don't pay off credit cards, which rules out H-198.
      - the trustees arent willing to fund the laptop request
      - I'm afraid H-235 is well over the income limit and doesn't qualify.
      - After three letters and no evidence, H-190 is the end of the road for me.
      - theres nothing left in the pot so two four four is going to be disappointed
      - H-228 is really a business loan. >> Then we can't help them.
  updateAppealTarget:
    summary: Change the fundraising target of an appeal
    does: change
    fields: {appeal: text, target: money}
    said:
      - Change the winter appeal's target to 40,000.
      - move the goal for the minibus fund to eighteen thousand
      - Roof appeal, new target, 65k.
      - We've sailed past ten thousand, so the fun run should be aiming for fifteen.
      - The builders' quote means the kitchen appeal now has to bring in 28,000.
      - fifty grand was never realistic for the spring campaign thirty is more like it
      - The trustees have settled on 12,000 as the figure for the toy drive.
      - I'd like the thermometer on the garden appeal to top out at 9,000.
      - with the match funding we only need to raise six thousand for the library now
      - The harvest appeal still says 5,000. >> It's meant to be 7,500.
talk:
  - How much did the Hallorans give last year?
  - I recorded all the cheques on Friday.
  - Who's on the food bank shift this Saturday?
  - List the applications that are still waiting.
  - the winter appeal raised thirty one thousand in the end
  - If energy prices rise again, more people may pause their gifts.
  - Rukmini is marvellous with the older clients.
  - how do i restart somebodys direct debit
  - We declined about a third of applications in 2024.
  - The average monthly gift is eleven pounds.
  - tell me how far off the roof target we are
  - One day I'd love us to open a second shop.
  - The hospice doubled its target and still beat it.
  - I'll thank Mrs Pemberton myself when I see her.
  - why was h two oh one turned down
  - The panel approved nine grants last month.
  - Volunteers are always harder to find in August.
  - show me everyone whose giving is on hold
  - I'd like to know what the golf club usually gives.
  - The auditors are here on the 24th.
  - desmond said the van was making a funny noise
  - Our application form is a bit long, in my opinion.
  - Check whether Owen did his shift last week.
  - if the lottery money comes we might be able to fund more
  - Gideon has been a supporter for nineteen years.
  - The soup run served 140 people on Friday.
  - has anyone tried the new cafe next door
  - I'm looking for the minutes of the trustees' meeting.
  - Legacies are impossible to forecast.
  - i took petra off that shift already
  - The family with the cooker sent a lovely card.
  - What's the most we can award to one household?
  - people give more when they see a photo
  - We have to be proud of what this team did over Christmas.
  - Give me the total for May.
  - the whitmores started giving again back in february
  - The regulator has published new guidance on reserves.
  - It's Magda's birthday, there are doughnuts in the kitchen.
  - i wonder whether targets even motivate anyone
  - Nobody needs reminding how hard last winter was.
unserved:
  - Refund Mr Osei's donation, he paid twice.
  - That 200 from the quiz was entered by mistake and has to come out of the books.
  - set up a brand new appeal for the flood victims
  - Approve my annual leave for the first week of July.
  - Mrs Crane has moved, so her address needs updating.
  - pause the facebook adverts
  - Somebody has to get the newsletter out by Friday.
  - We're nearly out of collection tins.
  - Record that the trustees' meeting on 4 March was quorate.
  - log forty two miles of travel expenses for tuesdays home visits
  - Could you send Edith Marchbanks a receipt for her 500 pounds, please?
  - We haven't claimed the Gift Aid on any of last quarter's donations, and it's time we did.
  - Enter the electricity bill, 640 pounds, due on the 18th.
  - mr ferreira wants his monthly gift raised from ten pounds to twenty five
  - Change the collection day on Ottilie Brandt's direct debit to the 15th.
  - Please put the photocopier lease on hold until September.
  - switch the office heating back on from monday
  - Resume the search for a new treasurer.
  - Book the caterers for the volunteers' summer party.
  - Add Rukmini to the staff WhatsApp group.
  - jarrah needs a background check applied for before the end of the month
  - Would you mind writing Femi a reference? He's volunteered here for three years and has an interview on the 9th.
  - Take Mrs Aldous off the mailing list.
  - remove the old photo of desmond from the website
  - Winifred paid 14 pounds for parking on her last shift, and she ought to get it back.
  - Sign off the annual accounts so they can go to the regulator.
  - ask the landlord on h two five one to send us a copy of the tenancy agreement
  - The surname on application H-263 is misspelt; it should be Kowalczyk.
  - Decline the mayor's invitation to lunch on the 21st.
  - We should put in an application to the Fenmore Foundation for 30,000 towards our running costs.
  - translate the winter appeal leaflet into polish
  - Rename the minibus appeal Wheels for All.
  - The van's insurance runs out on 2 February, so it has to be renewed.
  - can somebody get a plumber to the shop the back toilet is blocked
  - Draft a press release about our twenty-fifth anniversary.
  - I'd be grateful if the safeguarding policy could be circulated to the trustees before they meet.
  - Run the payroll.
  - im locked out of the supporter database and need my password reset
  - The food bank's freezer has packed up. >> Then we'll have to buy another.
  - we need the church hall hired for the quiz on the seventh
