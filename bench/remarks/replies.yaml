# Single sentences said just after someone asked for something. Model-written and model-labelled, for training.
correction:
  - Make it 12.
  - Make it 45.
  - make it six
  - Make that 200.

  - Let's stick with the 3rd.
  - Let's stick with Monday then.
  - No, 1,200 after all.
  - No, 80 after all.
  - Give it to Noor instead.
  - Kofi should take it instead.

  - Sorry, it was $75.
  - Oh, it was 120 actually.
  - Sorry, it's the 8th.
  - Forget Monday, Tuesday is fine.
  - Forget 300, 250 will do.

  - monday after all
  - No, 350 after all.
  - No, the 14th after all.
  - Let's stick with Tuesday.
  - Let's stick to the first figure.
  - Stick with the blue one.
  - Saturday was better.
  - The earlier time was better.
  - Change it back.
  - Actually, put it back to what it was.
  - Can you switch that back?
  - Go back to Wednesday.
  - Let's go back to 200.
  - Let's go with Sunday.
  - Sunday, then.
  - 900 instead.
  - No, 75.
  - no make it 12
  - Move that task to Monday.
  - Push the deadline to the 20th.
  - Move it to Wednesday.
  - Actually the band is 700.
  - Actually, she's vegetarian.
  - Actually Omar is vegan.
  - That's too much.
  - That's too little.
  - Hmm, that's too early.
  - That's not enough, 300.
  - Too expensive. 90.

  - No, put it down as 1,250.
  - Sorry, that should be 65 dollars.
  - Wait, the figure is 340, I misread it.
  - Let's say two thousand, to be safe.
  - Oops, I left a zero off, it's 9,000.
  - On reflection, 175 is fairer.
  - Not fifteen, fifty.
  - no no three hundred and twenty
  - um actually go with seventy five
  - sorry i said forty but i meant fourteen

  - Round it up to an even thousand.
  - Take another twenty off.
  - Could you bump that up by a hundred?
  - Shave ten percent off it.
  - Better halve that.
  - Add thirty on top for the postage.
  - Go a little higher, say 560.
  - bring it down to like two fifty
  - actually twice that
  - stick another five on there

  - Ooh, that's steeper than I intended.
  - No, that won't be nearly enough.
  - That amount's wrong.
  - Hang on, that's far too low.
  - I didn't say ninety.
  - That's more than I meant to give them.
  - Hmm, a bit less than that.
  - no thats way too high
  - thats not the number i gave you
  - eh that seems a bit stingy go higher

  - Beg your pardon, Wednesday.
  - Let's do the 14th instead.
  - Can that be next Monday rather than this one?
  - Push it out a week.
  - No, it has to be done by tomorrow.
  - Come to think of it, Saturday suits me more.
  - I got the month wrong, it's October.
  - no wait the twenty third
  - sorry not sunday saturday
  - bring that forward a couple of days

  - That date's no good.
  - Hmm, Monday is too soon for that.
  - No, not that week.
  - That's leaving it too late.
  - Any day but Wednesday, actually.
  - Give her until the end of the month, on second thought.
  - The deadline ought to be the 9th, my mistake.
  - actually today if possible
  - oh thats a holiday so do the day after
  - lets have it due friday then

  - Half past three, sorry, not half past two.
  - Could we start it an hour later?
  - I meant eight in the evening.
  - Noon would work better.
  - No, that's too early in the morning.
  - Shorten it to thirty minutes.
  - Scratch that, 4:15.
  - er quarter to six rather
  - no pm not am
  - can you slide it to after lunch

  - Sorry, there'll be six of us.
  - Make that two rooms.
  - Just the one ticket, actually.
  - We'll need three nights, not two.
  - Up it to a dozen.
  - One fewer, since Omar's dropped out.
  - That's too many chairs.
  - no five boxes
  - actually make it a table for nine
  - oh plus one more seat on that

  - That's Katherine with a K.
  - Her surname is Lindqvist, I said it wrong.
  - No, the other Daniel.
  - It's spelled M-A-E-V-E.
  - Sorry, I mean his brother, Tobias.
  - You've got the name wrong.
  - There's no E on the end of Brown.
  - no not joan john
  - its stephen with a p h
  - sorry her last name is actually novak

  - Give it to Ingrid instead.
  - Actually, Mateo should be the one who owns that.
  - Not to the whole team, only to Farah.
  - Wrong person, I wanted Hugh.
  - Put it under my wife's name rather than mine.
  - Swap Lena for Yusuf on that.
  - No, it should go to accounts.
  - on second thought assign it to me
  - um not carlos i was thinking of camila
  - have it go to her manager instead

  - Sorry, the order number is 7734.
  - I read you the wrong invoice, it's INV-208.
  - The last digit is a nine.
  - No, it ends in 0612.
  - That's my old address, use 14 Alder Row.
  - Use her work email instead, nadia@example.com.
  - I mixed up two digits, it should be 4839.
  - no b as in bravo
  - wait wrong ticket its three one seven
  - thats flat four not flat fourteen

  - Oh wait, he wants the fish.
  - Sorry, she's vegetarian, not vegan.
  - Put him down for the gluten-free meal instead.
  - Actually, Noor eats meat, so the regular menu.
  - No, a large.
  - I'd rather have the aisle seat.
  - Decaf, sorry.
  - oh actually hes pescatarian
  - can i switch that to oat milk
  - no the kids portion for her

  - Let's have it in green after all.
  - Go back to the first one.
  - Put it back to what I said before.
  - No, the original price was right.
  - We'll stay with the earlier date.
  - I was right the first time, it's twelve.
  - Keep it at 300 after all.
  - actually revert to the old wording
  - no leave it at ten like we had it
  - back to tuesday please

  - Call it "Spring launch" instead.
  - Change the subject line to "Revised quote".
  - Say "Thursday" in the message, not "tomorrow".
  - That wording is too harsh.
  - The title should say inspection, not installation.
  - Replace "cheers" with "kind regards".
  - No, tell him I'll be twenty minutes, not ten.
  - no i said peas not keys
  - change that last bit to see you soon
  - the note should read paid in full

  - Refund it to the card, not as store credit.
  - Actually, only give back the shipping.
  - No, they should get the full amount.
  - The reason is wrong size, not faulty.
  - That's in euros, by the way, not dollars.
  - Take it from savings instead.
  - Monthly, I mean, not weekly.
  - sorry use the other card
  - no thats per person not in total
  - actually just half of it back

  - Make it high priority, actually.
  - No, it's not urgent, mark it low.
  - Wrong project, it belongs in Billing.
  - I meant staging, not production.
  - Read-only access, sorry, not admin.
  - That should be a bug rather than a feature request.
  - Private would be safer than public.
  - oops wrong channel put it in general
  - no version two point four
  - that goes under travel not meals

  - Let's use the upstairs room instead.
  - No, the Leeds branch.
  - Flying from Porto, sorry, not to it.
  - Could it be delivered to the office instead?
  - Actually, express shipping.
  - Outside on the terrace would be nicer.
  - Not that hotel, the one by the station.
  - no i meant the bedroom one
  - make it a return not a single
  - hmm economy is fine actually not business

  - 'Correction: the quote was 2,750.'
  - I tell a lie, it's the 6th.
  - My bad, eleven.
  - Or rather, the week after.
  - I misspoke, it's for the drinks budget.
  - Strike that, we want forty of them.
  - Forget Monday, do Wednesday.
  - never mind six lets do seven
  - cancel that i mean eighty dollars
  - hold on hold on its nineteen not ninety

  - How about 425 instead?
  - What if we made it the Sunday?
  - Would you mind changing that to two o'clock?
  - Is it too late to make it a double room?
  - Maybe 50 is more realistic.
  - Perhaps the smaller package would be wiser.
  - I think I'd prefer the morning slot.
  - could we maybe do next month instead
  - any chance you can make that three
  - you know what lets go for the bigger one

  - They've just revised the price to 1,180, so use that.
  - With tax it comes to 648, so put that in.
  - I forgot the discount, it should be 85.
  - I'm away that day, so make it the Thursday.
  - He's just texted that it's five people, not four.
  - I was looking at last year's rate; it's 72 now.
  - She says the 20th is better, so let's move it.
  - oh the receipt says thirty two so change it to that
  - turns out its room twelve not ten
  - ah they close at five so better say four

  - No, 95.
  - Sorry, June.
  - Actually, Beatriz.
  - Um, sixteen, rather.
  - Wait, medium.
  - No, no, tomorrow.
  - Well, 1,400 then.
  - i mean thursday
  - no the red
  - sorry two kilos

  - That isn't what I said, I said Harbour Street.
  - You misheard, it's thirteen.
  - That's the wrong day.
  - No, you've put the wrong price.
  - Not that account.
  - The time's off by an hour.
  - You have the two dates the wrong way round.
  - nope wrong size
  - no thats not how you spell it
  - thats the wrong category

  - Drop it to 18 degrees.
  - Two hundred less, I think.
  - Raise that by a quarter.
  - Let's split the difference and say 550.
  - Trim it to four days.
  - Extend that through Sunday.
  - Triple it, actually.
  - a tad more like sixty
  - take it down a notch to twenty five
  - give it an extra fortnight

  - Same booking, but for the Friday.
  - Everything's right except the name, which is Okoro.
  - Keep the date, just change the time to ten.
  - Yes, but 700, not 750.
  - Fine, only make it the afternoon.
  - Okay, but with Rhys as the contact instead.
  - Right amount, wrong customer; it's for Mrs Adeyemi.
  - yeah but the eighth not the eighteenth
  - same thing just in black
  - all good except it should be two adults

  - Update that to 38, please.
  - Amend the quantity to twenty.
  - Fix the date, it's the 2nd of May.
  - Switch it over to the annual plan.
  - Move that to first thing Monday.
  - Edit it so it says Dr, not Mr.
  - Lower the cap on that to 3k.
  - can you correct that to four fifty
  - set it to fifteen minutes instead
  - redo that with the london address

  - I've changed my mind, I'll take the later train.
  - Thinking about it, a week is plenty.
  - We can stretch to 6,500, actually.
  - Did I say March? I meant April.
  - I keep saying Anna, but it's Hannah.
  - They're doing the lunch, not the dinner, sorry.
  - The company's called Fernhill, not Fernwell.
  - so um not the ninth the uh the tenth
  - wait no sorry its the other way round from checking to savings
  - okay so actually lets call it eleven hundred

  - Let it run for six months rather than twelve.
  - No, the deposit is only 120.
  - Sorry, the pickup is from the side entrance.
  - The 30th, now that I look at the calendar.
  - Best make it out to the company, not to me.
  - Hmm, three weeks is too long.
  - no wait shes the guest and hes the host
  - less than that maybe half a kilo
  - er second class will do actually
  - sorry its an underscore not a dash

retraction:
  - Scrap the venue.
  - Scrap the DJ booking.
  - Cancel the caterer.
  - Bin the marquee.
  - Oh, never mind then.

  - Forget the marquee.
  - Forget Bramble Bakes.
  - Forget about Marisol.
  - Scrap the caterer.
  - Scratch the florist.
  - Drop the photographer one.
  - Never mind the refund.
  - Forget the email.
  - Ditch that last task.

  - Oh, forget I asked.
  - Never mind, leave it.
  - Scratch that.
  - No, cancel that.
  - Please disregard that.
  - Ignore what I just said.
  - I take that back.
  - nah forget it
  - um never mind
  - no wait dont

  - On second thought, let's not.
  - I've changed my mind, don't do it.
  - Undo that, please.
  - Strike that last one.
  - Actually, skip it.
  - Let's drop it.
  - Pretend I never said that.
  - actually no leave it be
  - scrub that
  - you know what lets not bother

  - No need after all.
  - That won't be necessary now.
  - Don't worry about it, actually.
  - I withdraw the request.
  - Stop, don't go through with it.
  - Bin that.
  - Nix that one.
  - oh no need any more
  - abort abort
  - delete that last thing i said

  - Hold off on that for now.
  - Wait, don't do anything yet.
  - Let's shelve that.
  - Park that until I've talked to Gwen.
  - Not yet, actually, I need to think.
  - Put that on ice.
  - Let's not commit to that today.
  - hang fire on that one
  - actually dont put it through just yet
  - lets sit on that for a bit

  - Forget the task about the gutters.
  - Take that to-do off again.
  - No need for a ticket, I've just fixed it.
  - Don't bother creating that card.
  - You can lose the action item for Felix.
  - That task can go, it's already been done.
  - Cross the passport one off, I shouldn't have added it.
  - never mind the task i did it this morning
  - dont log that bug after all
  - we can do without that follow up

  - Don't book the hotel after all.
  - Forget about the table, we'll eat at home.
  - Call off that reservation.
  - We're not going with that band after all.
  - Scrap the booking I just asked for.
  - Actually, let's not hire them.
  - Leave the flights, I'm not sure I can go.
  - no dont reserve it
  - forget the van we can borrow one
  - pull the plug on the marquee

  - Don't refund her after all.
  - Hold the refund, the parcel has turned up.
  - Never mind the money back, I'll keep the jacket.
  - Withdraw that credit note.
  - Actually, he isn't owed anything, so drop it.
  - Stop that payment, I asked too soon.
  - Let's not pay that invoice just now.
  - cancel the transfer i just asked for
  - no refund actually
  - wait dont charge them

  - Actually, don't invite Marguerite.
  - Take him back off the list.
  - Leave Aunt Flo out after all.
  - Never mind adding Kofi, he can't come.
  - Forget what I said about the neighbours coming.
  - She's already on there, so ignore that.
  - Scratch Henrik.
  - no dont add her
  - on second thoughts no plus one
  - skip the invite for jules

  - Wait, don't email him.
  - Discard that message.
  - Forget the text, I'll ring her myself.
  - Don't post that.
  - Kill the announcement.
  - I'd rather that didn't go out after all.
  - No need to write to them, they've just replied.
  - no no dont forward it
  - trash that draft
  - never mind telling the team

  - Forget that budget change.
  - Let's not set a limit after all.
  - Don't touch the budget, actually.
  - Ignore what I said about capping travel.
  - Scrap the price rise.
  - We won't do the discount after all.
  - Never mind raising the limit.
  - actually leave the budget alone
  - forget the cap
  - drop what i said about the allowance

  - Don't order the toner, I found a box.
  - Never mind the pizza.
  - Take that back out of the basket.
  - We don't need the extra chairs any more.
  - Actually, I don't want it.
  - Skip the reorder.
  - Let's not buy anything until Monday's count, so drop that.
  - oh we have milk so forget that one
  - i dont want the upgrade after all
  - no leave the batteries

  - Actually, don't cancel it, I'll keep the subscription.
  - Wait, don't delete the folder.
  - Never mind closing the account.
  - Don't block the card, it was in my coat.
  - Forget the password reset, I've remembered it.
  - Don't give him access after all.
  - Back out of that deploy request.
  - no dont merge it
  - forget about renaming it
  - never mind the restart its working again

  - That was a mistake, please remove it.
  - I didn't mean to ask for that.
  - I was only thinking out loud, don't act on it.
  - I was joking, don't really do that.
  - Sorry, that wasn't meant for you, ignore it.
  - I spoke too soon, take it out.
  - That shouldn't be in there at all.
  - oops didnt mean that get rid of it
  - sorry ignore me
  - that was a bad idea scrap it

  - Could you cancel what I just asked for?
  - Can we take that one back?
  - Would you mind not doing that after all?
  - Is it too late to stop that?
  - Can you just forget the whole thing?
  - Shall we just not?
  - Please don't proceed with it.
  - can you undo the last one
  - could you pull that request of mine back
  - maybe dont do that actually

  - Leave it, I'll handle it myself.
  - Rosa's beaten us to it, so you needn't.
  - It's sorted itself out, so no action needed.
  - The client's just said no, so that's off.
  - We can't afford it, so forget it.
  - The trip's off, so don't bother with any of that.
  - My boss says not to, so withdraw it.
  - oh its been done already so skip that
  - turns out we dont need it
  - theyve just paid so no need to chase

  - Never mind about the plumber.
  - Forget the bit about the insurance.
  - The thing with the landlord, drop that.
  - About that delivery I wanted, don't bother.
  - That invoice I mentioned earlier, leave it.
  - Ignore my request for Friday off.
  - The one for Mr Castellano can be scrapped.
  - forget about the dry cleaning thing
  - that earlier one about the boiler cancel it
  - ditch the balloons

  - No, don't.
  - Cancel, cancel.
  - Actually, no.
  - Belay that.
  - Void that.
  - Eh, leave it.
  - Nope, take it away.
  - nevermind
  - wait no stop
  - uh disregard

  - I've thought better of it.
  - Let's call the whole thing off.
  - We're not doing that any more.
  - Consider that request withdrawn.
  - It's not worth it, let it go.
  - I no longer need that done.
  - Let's give that a miss.
  - ill pass on that after all
  - im having second thoughts so dont
  - yeah no were not gonna do that

  - Don't file the claim.
  - Let's not escalate it after all.
  - Take back that approval.
  - Never mind the prescription refill.
  - Don't sign me up for the class.
  - Hold back the contract, don't issue it.
  - You can forget the address change, we're staying put.
  - dont submit the expenses yet
  - actually dont renew it
  - forget the shift swap

  - Erase that.
  - Throw that one out.
  - Please roll that back.
  - Get rid of the one you just made.
  - Wipe that last entry.
  - Axe it.
  - Retract that, please.
  - chuck that one
  - okay take that off again
  - just clear what i asked for

  - Thanks, but don't do it after all.
  - Sorry to mess you about, but I don't want it now.
  - Okay, in that case don't bother.
  - If it costs that much, forget it.
  - Oh, then there's no point, leave it.
  - Fine, we'll go without.
  - Right, scrap that idea then.
  - oh well in that case never mind
  - sorry for the trouble just cancel it
  - ah okay then lets not

  - Forget both of those.
  - Scrap everything I just said.
  - None of that needs doing now.
  - Leave things as they are, I don't want the change.
  - The decorator's a no, so take that out.
  - No courier after all.
  - The survey isn't happening, so don't set it up.
  - so um that thing i just asked for yeah dont
  - i know i said to book it but dont
  - wait wait i dont actually want that sent

assent:
  - All right.
  - Yes, that's right.
  - Perfect.
  - Great, thank you.
  - Fine by me.
  - Understood.
  - Noted.
  - yep
  - okay cool
  - uh huh

  - Absolutely.
  - Of course.
  - No problem.
  - No worries.
  - That works.
  - Agreed.
  - Good idea.
  - yeah sure
  - alright then
  - sounds great

  - Exactly.
  - Correct.
  - That's the one.
  - Spot on.
  - Lovely, cheers.
  - Brilliant.
  - Very good.
  - yes please
  - yeah thats it
  - right right

  - Makes sense.
  - Fair enough.
  - I see.
  - Roger that.
  - Certainly.
  - You bet.
  - Gotcha.
  - mhm yeah
  - ok thanks
  - ah okay

  - I'm happy with that.
  - No objections here.
  - Yes, go ahead.
  - Looks right to me.
  - Thanks, I appreciate it.
  - Sure thing.
  - Deal.
  - works for me
  - yeah no thats fine
  - cool cool

  - On it.
  - Right you are.
  - Consider it done.
  - Leave it with me.
  - Happy to.
  - Not a problem at all.
  - Can do.
  - okey dokey
  - yup no bother
  - sure sure

  - Oh, good.
  - Actually, that's perfect.
  - No, that's exactly right.
  - Yes, I think so too.
  - Good call.
  - Seconded.
  - Why not.
  - oh nice thanks
  - no yeah totally
  - thats grand

  - Wonderful, thanks so much.
  - That'll do nicely.
  - I'm on board.
  - Couldn't agree more.
  - Okay, I hear you.
  - Suits me.
  - Yes, indeed.
  - awesome thank you
  - fine fine
  - yeah i guess so

  - Mm, okay.
  - Copy.
  - Excellent.
  - Nothing to change, that's good.
  - We're agreed, then.
  - Much obliged.
  - Yes, just like that.
  - all good
  - kk
  - yeah thatd be great

talk:
  - There's a search box on the home page.
  - There's a field for that on the booking form.
  - There's a tab for refunds in the menu.
  - There is a discount on large orders.
  - There's a list of tickets on the wall.
  - There's an email about it somewhere.
  - The button is at the bottom of the page.
  - The session on Thursday at 2 should cover the rest.
  - The review on Friday should answer that.
  - The meeting at 4 ought to be short.
  - Monday's call should be the last one.
  - The delivery on Tuesday should be enough.
  - The invoice from May should explain it.
  - That payment should arrive by Friday.
  - The appointment on the 9th will take an hour.
  - My parcel came with a dent in it.
  - Hello, my order turned up broken.
  - Hi, my delivery arrived late.
  - The task list is getting long.
  - The guest list is in the shared folder.
  - Our budget for the year is in that sheet.

  - We should talk about the menu next time.
  - We should discuss the budget at some point.
  - Let's talk about the seating later.
  - We need to think about the venue.
  - There's a link on the front page.
  - There is a form for that on the website.
  - The call on Monday should clear that up.
  - Tomorrow's meeting will settle it.

  - How do I return a parcel, in general?
  - How do I change my password?
  - What happens if I cancel late?
  - Nobody should delete a record without asking first.
  - People shouldn't book rooms they don't use.
  - One should always send a receipt.
  - Let's open with the news.
  - I've put that through for you.
  - I have taken care of that.
  - That has gone through.
  - She can go with her aunt.
  - He can travel with Marisol Vega.

  - '1,250.'
  - '$85.'
  - '3,400 dollars.'
  - AB-2291.
  - INV-40017.
  - '7 Mill Lane.'
  - Bristol.
  - Marisol Vega.
  - The 9th of May.
  - Half past four.
  - Six of us.
  - She can sit with Jo Park.
  - He can go with his brother.
  - They can come with us in the car.
  - He might stay with Dev Rao.
  - I'll make some tea.
  - Let's take five minutes.
  - Let's move on.
  - Let's get started.
  - Let's come back to that later.
  - Give my best to Noor.
  - Put your coat over there.
  - Pass me the pen.
  - Have a seat.

  - No, he is 42.
  - No, they have 3 children.
  - No, she lives in Leeds.
  - No, it was 20 degrees yesterday.
  - No, we were 6 last year.
  - And Omar is away.
  - And Marisol Vega was late again.
  - And Jo Park is on holiday.
  - And the bus is always full.
  - pull up the article about bees
  - bring up my recipes
  - please bring up the latest figures
  - can you pull up last month's statement
  - open my notes from yesterday
  - any deliveries today
  - any messages from the school
  - anything planned for sunday
  - any bookings on saturday
  - my plan for the day
  - my bills this month
  - today's headlines
  - opening hours of the pool
  - directions to the nearest chemist
  - route to the coast
  - price of copper
  - score of the game last night
  - i want to find the messages from priya about the lease
  - i want to see what is booked for june
  - i'd like to hear what's on my agenda
  - i need to know when the shop closes
  - i would like to know who has replied
  - search my files for the word invoice
  - look for notes that mention the boiler
  - list my open orders
  - list everything in the basket
  - show all the buses to town
  - show the newest message from kofi
  - give me the rate for yen
  - give me a summary of the week
  - send me the latest on the election
  - let me know how many are left
  - read out my tasks
  - check if anyone has called
  - can i get a refund on these
  - can i bring a dog there
  - can i pay by card at that place
  - do they take bookings
  - who should i ask about the rota
  - whats up with my parcel
  - whats the quickest way there

  # opens with "actually"
  - Actually, I grew up near there.
  - Actually, the traffic wasn't bad this morning.
  - Actually, my sister turns forty on Saturday.
  - Actually, I've never met him in person.
  - Actually, we had a lovely time in Lisbon.
  - Actually, I'm working from home on Wednesday.
  - Actually, that reminds me of my first job.
  - actually i ran ten k on sunday
  - actually its stopped raining
  - actually i quite like the new logo

  - Actually, Theo used to be a chef.
  - Actually, my rent went up by 200 this year.
  - Actually, the kids are off school on Friday.
  - Actually, I only paid 15 dollars for this shirt.
  - Actually, nobody noticed the typo last year.
  - Actually, I'm getting a bit hungry.
  - Actually, Mum's flying in on the 12th.
  - actually i have a haircut tuesday
  - actually she was the one who told me
  - actually the match starts at eight

  # "no"
  - No, I haven't seen that film.
  - No, he moved to Denver years ago.
  - No, my youngest is only six.
  - No, it was sunny the whole week.
  - No, they're cousins.
  - No way, she ran a marathon?
  - No wonder you're tired.
  - no i walked here
  - no the dog is twelve now
  - no idea where he got that hat

  - No, I was at my parents' on Sunday.
  - No, we lost three to one.
  - No, that was Imogen on the phone.
  - No, I don't drink coffee.
  - No one told me the lift was broken.
  - No, you're not interrupting.
  - No, I've been here since 2019.
  - no i can hear you fine
  - no she teaches chemistry not physics
  - no rush im here all day

  # "sorry"
  - Sorry, I was on another call.
  - Sorry, the dog's barking.
  - Sorry to hear about your grandfather.
  - Sorry, I've got a terrible cold.
  - Sorry, you go first.
  - Sorry I missed you on Thursday.
  - Sorry, my train sat outside the station for 40 minutes.
  - sorry my wifi keeps dropping
  - sorry i had my mouth full
  - sorry thats my doorbell

  - Sorry, I meant to say hello earlier.
  - Sorry, it's been a long week.
  - Sorry about the mess in here.
  - Sorry, I didn't mean to cut you off.
  - Sorry, I have to leave at four today.
  - Sorry, I'm hopeless with names.
  - Sorry, that was Pavel at the door.
  - sorry i was miles away
  - sorry just finding my glasses
  - sorry for the background noise

  # "wait"
  - Wait, is that a new haircut?
  - Wait till you see the photos.
  - Wait, you two know each other?
  - Wait, it's Thursday already?
  - Wait, I think I left my keys in the car.
  - Hang on, someone's knocking.
  - Hold on, my battery's at 5 percent.
  - wait he really said that
  - wait times at the clinic are awful
  - hang on the kettles boiling

  # "oh"
  - Oh, it's snowing.
  - Oh, Celia says hi.
  - Oh, I love that place.
  - Oh no, I've spilled my tea.
  - Oh, they had the baby on Monday.
  - Oh, I found a twenty in my pocket.
  - Oops, I nearly knocked that over.
  - oh i didnt know you played the cello
  - oh look who it is
  - hmm my knee is playing up again

  # "forget"
  - I always forget how cold this room gets.
  - She never forgets a birthday.
  - I forgot my umbrella on the bus.
  - People forget that he started in the post room.
  - It's easy to forget it's only Tuesday.
  - I forget who won that year.
  - That was a pretty forgettable film.
  - i keep forgetting her dogs name
  - hed forget his own head
  - we planted forget me nots by the gate

  # "never", "mind", "bother"
  - I've never been to Scotland.
  - It never rains when I bring a coat.
  - He never minds staying late.
  - Better late than never.
  - I don't mind the commute.
  - The noise doesn't bother me.
  - Mind you, it was cheaper back then.
  - you never know with him
  - i never said i was good at golf
  - my brother never bothers with breakfast

  # "instead"
  - We stayed in and watched a film instead.
  - She took the job in Oslo instead.
  - I've been cycling instead of driving.
  - He brought a cactus instead of roses.
  - The shop sent my neighbour lemons instead of limes.
  - Instead of sleeping, I read until two.
  - Last year they held the fair on a Sunday instead.
  - i had soup instead and regretted it
  - he studied law instead
  - the cat sleeps in the box instead of the bed

  # "cancel", "scrap", "off"
  - My flight got cancelled twice last winter.
  - The network cancelled my favourite show.
  - These headphones cancel out most of the noise.
  - Their cancellation policy is famously strict.
  - The match was called off because of fog.
  - The council scrapped the bypass in the end.
  - He sold the old car for scrap.
  - my gym buddy always cancels on me
  - the two errors sort of cancel each other out
  - i heard their engagement is off

  # "rather", "better", "prefer"
  - It's rather warm for April.
  - That was rather a good lunch.
  - My dad would rather walk than ask for directions.
  - She's rather shy at first.
  - I'm feeling much better than on Monday.
  - The book was better than the series.
  - Cats prefer running water, apparently.
  - id rather be on a beach right now
  - he took it rather well
  - the weather should be better by friday

  # "make it"
  - I didn't make it to the gym today.
  - We only just made it to the airport.
  - My gran used to make it with cinnamon.
  - Glad you could make it.
  - The windows make it feel much bigger.
  - Do you think they'll make it to the final?
  - Lucia won't make it to choir on Wednesday.
  - they make it look so easy
  - i hope the tomatoes make it through the frost
  - that doesnt make it any less funny

  # "change"
  - The town has changed so much.
  - I had to change trains at Crewe.
  - The clocks change on Sunday.
  - Some people never change.
  - He changed his mind about retiring.
  - It's nice to see the sun for a change.
  - I've only got three dollars in change.
  - she changed her name when she married
  - having kids changes everything
  - i changed a tyre for the first time yesterday

  # "drop", "scratch", "skip", "leave"
  - I dropped my phone in the sink.
  - It's supposed to drop to minus five tonight.
  - Ravi dropped by on Saturday.
  - Their shares dropped 12 percent.
  - The cat scratched that sofa to bits.
  - She built the whole thing from scratch.
  - I skipped lunch and I'm feeling it.
  - the school drop off took forever
  - we didnt get a drop of rain all july
  - i usually leave it too late to get a seat

  # days, names and sums
  - Friday is my daughter's recital.
  - Tuesday was chaos.
  - Petrol's nearly two euros a litre now.
  - My cousin spent 30,000 on her wedding.
  - Bianca has been vegan since college, she was telling me.
  - There were about 200 people at the funeral.
  - Monday mornings are always slow.
  - gareth won fifty quid on a scratch card
  - its our anniversary on the ninth
  - the bakery on the corner shuts on wednesdays

  - A coffee there costs six dollars, can you believe it?
  - Anselm's on holiday until the 18th.
  - We paid 900 for ours, but that was ten years ago.
  - Thursday's forecast looks grim.
  - My neighbour got a refund from the airline after eight months.
  - The photographer at Ida's party was hilarious.
  - I ate too much at the weekend.
  - he talks too much when hes nervous
  - my nephew is double my height now
  - i slept like four hours

  # other look-alikes
  - It turned out to be a nice day after all.
  - I mean, he's a decent bloke.
  - I meant it as a compliment.
  - On second viewing, the ending makes sense.
  - They don't make them like that any more.
  - My mistake was wearing new shoes.
  - I took the library books back on Saturday.
  - he just ignores whatever the doctor says
  - the rain held off for the picnic
  - we got stuck with the middle seats

  - Don't get me started on parking.
  - Don't worry, he doesn't bite.
  - Never mind me, I'm just thinking about lunch.
  - She told him to forget it and walked out.
  - So the waiter goes, "no, make it two", and winks.
  - Stop it, you're making me laugh.
  - That's not like her at all.
  - well thats tuesday for you
  - i dont need glasses any more since the surgery
  - not bad for a monday

  - Did you catch the game last night?
  - How was your weekend?
  - Why did they cancel the parade?
  - Has the canteen changed its menu?
  - Wasn't Odile in Rome last week?
  - Who ate the last biscuit?
  - Is it just me, or is it cold in here?
  - did you ever find your scarf
  - whatever happened to that intern
  - isnt it your birthday on thursday

  - Anyway, the twins start school in September.
  - Well, at least the coffee's good.
  - To be fair, he did warn us.
  - Come to think of it, I haven't seen Rufus all day.
  - Funny, my aunt is called Priscilla too.
  - Apparently the bridge is shut until March.
  - In the end she kept the old piano.
  - um so yeah that was my weekend
  - turns out it was just a loose wire
  - honestly i thought hed be taller

  - Oh, it's fine, she got home safely.
  - No, his surgery went well.
  - Actually, the museum is free on Sundays.
  - Sorry, I'm still laughing about yesterday.
  - Wait, that's my song on the radio.
  - Hmm, I wonder where that draught is coming from.
  - Ah, the printer's making that noise again.
  - no no he was only joking
  - oh actually i saw her at the market
  - oh wait there it is under the chair

  - Actually, the lease on my flat ends in August.
  - No, that's just how he talks.
  - Sorry, I sneezed.
  - Wait until you meet her husband.
  - My uncle swapped his motorbike for a canoe.
  - The referee's decision was overturned.
  - Our old office was half the size.
  - actually i was born on a wednesday
  - no it was my sister who had the red one
  - oh the bins go out tonight

  - Ten years ago this was all fields.
  - The newspaper printed a correction the next day.
  - She withdrew from the race with a sore heel.
  - I got the wrong bus this morning.
  - We're having friends over on the 14th.
  - That jacket really suits you.
  - i nearly forgot it was pancake day
  - my phone keeps changing duck to dock
  - he knocked two minutes off his best time
  - wait no way youre fifty

  # plain answers to a question about a value
  - At half past nine.
  - Around two in the afternoon.
  - On the 21st.
  - Next Wednesday, please.
  - By the end of the week.
  - Tomorrow morning.
  - From the 3rd to the 7th.
  - ten thirty
  - this coming saturday
  - um the fifth of august

  - It's under Marlowe.
  - Her name is Odette Varga.
  - That would be Jun Takeda.
  - For my father.
  - The company is Bright Acre Limited.
  - To the finance team.
  - Mr and Mrs Pellow.
  - its for callum
  - first name rosalind last name achebe
  - just me

  - Roughly 1,600.
  - It was $42.50.
  - Up to five thousand.
  - They charge 85 an hour.
  - The full amount.
  - Eighty euros.
  - Somewhere around 250.
  - twenty two dollars
  - i think it was sixty
  - about two grand

  - The order number is 90417.
  - It's ottilie@example.com.
  - 27 Juniper Close.
  - The one ending in 3306.
  - It's 555-0142.
  - Reference KD-88.
  - In the main hall.
  - four four seven one
  - the bristol office
  - my checking account

  - Four adults and a child.
  - Two nights.
  - The vegetarian option.
  - A medium, please.
  - Because it arrived cracked.
  - Forty-five minutes.
  - Normal priority.
  - three of them
  - window seat
  - the grey one

  # an agent asks for a value, or reports that something is done
  - What date would you like that for?
  - Could I have the order number, please?
  - How much should the refund be?
  - And whose name shall I put it under?
  - How many people will that be?
  - Which card would you like to use?
  - Does she have a meal preference?
  - what time works for you
  - can you spell the surname for me
  - and whats the best email for you

  - When is that due?
  - Sorry, what was the amount again?
  - Who should I assign it to?
  - did you say fifteen or fifty
  - which address is it going to
  - That's booked for you.
  - I've refunded 35 dollars to your card.
  - The task has been created for Friday.
  - Your order is now cancelled.
  - all done hes on the list

  - I've changed it to Tuesday for you.
  - The message went out a moment ago.
  - Your budget now stands at 4,000.
  - That's been updated on our side.
  - You're confirmed for six people at eight.
  - I have removed that charge.
  - The ticket's been raised, and its number is 2281.
  - okay thats gone through
  - ive sent you the confirmation
  - your new address is saved
