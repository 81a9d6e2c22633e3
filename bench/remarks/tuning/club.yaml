# Model-written and model-labelled.
tools:
  addMember:
    summary: Register a new member of the club
    does: add
    fields: {name: name, "email?": email, "category?": [adult, junior, social]}
    said:
      - Register Odile Marsh as an adult member.
      - Can you add a new member, finn.carey@example.com?
      - add my son as a junior member
      - Sign up the two lads who came to the open day.
      - Get Perpetua on the club roll.
      - enrol the new goalkeeper
      - Hamid enjoyed his taster session and he wants to join.
      - The committee has voted to let Mrs Lacey in as a social member.
      - i've just moved to the village and i'd love to be part of the club
      - new junior tilly shaw
      - Register Casimir Doyle as a junior.
      - sign up my neighbour ruth as a social
  members_remove:
    summary: End someone's membership
    does: remove
    fields: {name: name, "reason?": text}
    said:
      - End Roger Platt's membership.
      - Please remove the Ainsley twins from the members list.
      - cancel my membership of the club
      - Strike Desmond off the register.
      - Take Corinne off our books.
      - chuck him out of the club he's had three warnings
      - Wilf is emigrating and won't be a member after this month.
      - I've had her resignation letter, so that's Gwen leaving us.
      - Barry hasn't paid or played for two years. >> Time we let him go, then.
      - platt's quit delete him
      - Remove Desmond Pike from the club for good.
      - Please take Corinne off the club roll, she has resigned.
  bookFacility:
    summary: Book a pitch, court or room
    does: add
    fields: {facility: name, date: date, "time?": time, "hours?": number}
    said:
      - Book the main pitch for Saturday at two.
      - Could you reserve the function room for the 18th?
      - book court three tomorrow at six for an hour
      - Grab us the astro on Wednesday night.
      - Bag the sports hall for the under-elevens on Sunday.
      - block out the clubhouse for quiz night
      - We need somewhere indoors to train on Thursday, and the small hall is free.
      - We've decided to hold the AGM in the pavilion on 6 March.
      - me and sanjay fancy a game at seven so we'll want a court
      - gym friday eight till nine
      - Book the nets for 9 May at five.
      - can you reserve the pavilion on sunday for three hours
  bookings.update:
    summary: Moves a booking to another time or place
    does: change
    fields: {booking: text, "date?": date, "time?": time, "facility?": name}
    said:
      - Move Saturday's pitch booking to three o'clock.
      - Change our court booking to Thursday.
      - move the juniors booking to the small hall
      - Push training back half an hour.
      - Swap the quiz over to the following Friday.
      - shunt the veterans on to the back pitch
      - The grass is waterlogged, so tonight's session will have to be on the astro.
      - The visitors can't get here before four, and we've got the pitch from two.
      - We've got the hall at six. >> Seven would be better for the parents, let's do that.
      - um the court the one i've got at five can it be six no half six
      - Move Tuesday's yoga to the function room.
      - Could you change our seven o'clock squash to eight?
  selectPlayer:
    summary: Add a player to a team sheet
    does: add
    fields: {player: name, team: name, "match_date?": date}
    said:
      - Add Niamh to the first team sheet for Saturday.
      - Select Hamid for the seconds.
      - put ollie in the team for the cup match
      - Call Jess up to the firsts.
      - Let's give young Finn a game on Sunday.
      - draft in marco for the away fixture
      - We're going with Priya in goal this week.
      - Tom's knee is better, so he's playing on the 12th.
      - we're one short for the vets and alan says he's up for it
      - Bex in, seconds.
      - Add Kwame to the thirds for the 19th.
      - pick tilly for the under elevens on sunday
  dropPlayer:
    summary: Remove a player from a team sheet
    does: remove
    fields: {player: name, "team?": name, "match_date?": date}
    said:
      - Remove Ollie from Saturday's team sheet.
      - Take me out of the team for the 12th.
      - drop marco from the seconds
      - Leave Jess out this week.
      - Let's rest Niamh for the friendly.
      - scratch alan from the line up
      - Priya has broken her finger and can't play on Sunday.
      - He got a red card, so he has to miss the cup game.
      - sorry skip i've got a wedding so i won't make the match
      - Tom's out Saturday.
      - Remove Bex from the firsts for 5 April.
      - take our goalie out of saturday's eleven
  createTask:
    summary: Give a volunteer a job to do
    does: add
    fields: {task: text, "volunteer?": name, "due?": date}
    said:
      - Create a task for Moira to sort the raffle prizes.
      - Give Len the job of marking the lines by Friday.
      - add a task to pump up the balls
      - Put me down for the match teas.
      - That's an action for Sanjay, getting the trophies engraved.
      - rope dave in to mend the nets
      - Someone has to wash the kit before Saturday.
      - The first aid box needs restocking, and Moira's the one to do it.
      - the grant form's got to be filled in by the thirtieth that's one for the treasurer
      - Len, mowing, Thursday.
      - Give Perpetua the bar stocktake to do by Friday.
      - Put repainting the posts on the list for Dave.
  record_subs:
    summary: Record a membership fee as paid
    does: change
    fields: {member: name, "amount?": money, "method?": [cash, card, transfer]}
    said:
      - Record Odile's fee as paid, £85 by transfer.
      - Mark Finn as paid for the season.
      - record forty pounds cash from hamid
      - Tick Bex off for her subs.
      - Log the Shaws' dues, they've settled up.
      - put marco down as all square
      - Alan has just handed me sixty quid for his membership, so that needs to go in the book.
      - I paid my subs last week but you've still got me as owing.
      - Niamh's £85 has reached the bank. >> Good, enter it against her name.
      - jess subs paid card
      - Record Wilf's £60 subs as paid in cash.
      - Mark Sanjay's annual dues paid, by card.
talk:
  - Who's playing on Saturday?
  - is court three free at six
  - Show me who hasn't paid their subs.
  - I booked the hall back in January.
  - We won four-one and Niamh got two.
  - how many juniors have we got now
  - The club was founded in 1924.
  - Tell me what time the bar opens.
  - If we go up a division, we might need a bigger squad.
  - one day we'll have a proper stand
  - I'll take the bibs home and wash them, don't worry.
  - How does someone go about joining?
  - Adult membership is £85 and juniors are £40.
  - check the fixture list for april
  - Marco was dropped last season and sulked for a month.
  - That referee was hopeless.
  - I'd like to know who's doing the teas.
  - list the jobs still open for the fun day
  - Their secretary said they'd moved their own match.
  - Keep the team as it is.
  - Give me the league table.
  - the pitch is looking great len
  - I'm trying to find the minutes of the last AGM.
  - Roger was a member for thirty-one years.
  - Can social members vote?
  - what does the astro cost an hour
  - The raffle raised £312.
  - Priya's the best keeper we've had in ages.
  - Read me the team sheet for the seconds.
  - moira's already done the trophies
  - Why was training moved last week?
  - We'd have won if Tom had been fit.
  - The tennis club lost twenty members when they put their fees up.
  - who's coming for a pint
  - Look up Hamid's emergency contact.
  - Training is every Tuesday from seven.
  - Has the function room been booked for the 18th?
  - i'm too old for all this running
  - People do leave when they go off to university.
  - Thanks to everyone who helped on Sunday.
unserved:
  - Refund Gwen the rest of her subs.
  - Delete the job about mending the nets.
  - order fifteen new away shirts
  - Register the club for the county cup.
  - Change the code on the clubhouse door.
  - email all the parents about the kit sale
  - Remove last year's photos from the website.
  - Move five hundred pounds into the savings account.
  - Register the minibus for the congestion charge.
  - end our contract with the drinks supplier
  - Book a referee for the home match on 12 April.
  - Could you move the trophy photos to the website's front page?
  - Add guest ales to the bar menu.
  - remove the sponsor's logo from our letterhead
  - Give Moira the £30 we owe her for raffle prizes.
  - Record Saturday's match on video.
  - Print membership cards for the Ainsley twins.
  - export the members list for the league
  - Laminate Sunday's team sheet, please.
  - Can you rename court three to the Lacey Court?
  - raise the adult membership fee to ninety five pounds
  - Merge Finn Carey's two membership records.
  - Cancel the function room on the 18th.
  - give up our wednesday astro slot we won't be using it
  - Mark Hamid's subs as unpaid again, the cheque bounced.
  - Scrap Len's line-marking job altogether.
  - Pay Odile her £85 back, please.
  - Submit the 3–1 result to the league.
  - renew the bar licence before the end of may
  - I'd like the AGM minutes published on the website.
  - Would you start a poll on the new kit colour?
  - Appeal against Tom's red card.
