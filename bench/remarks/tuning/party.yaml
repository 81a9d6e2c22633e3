# Model-written and model-labelled.
tools:
  addGuest:
    summary: Add a guest to the guest list
    does: add
    fields: {name: name, "email?": email, "plus_one?": flag}
    said:
      - Add Marisol Vega to the guest list, please.
      - can you put my cousin dev down as a guest with a plus one
      - Let's invite the couple from next door.
      - Count Aunt Philippa in.
      - pencil in tobias for the evening do he's tobias@example.com
      - Save a spot for my old flatmate, would you?
      - Oh, and Renata is bringing her brother.
      - We can't very well have a reunion without Mr Okafor.
      - turns out grandad can make it after all
      - Plus Yusuf.
      - Aunt Mae is coming as well, she's vegetarian.
      - And Cousin Rolf is coming too.
      - My brother will be joining us too, he eats no meat.
      - Jo Park is coming after all.
      - Could you add Professor Nwosu and her husband?
      - put my godmother on the list too
  removeGuest:
    summary: Remove a guest from the guest list
    does: remove
    fields: {name: name, "reason?": text}
    said:
      - Take Colin Ashby off the list.
      - please remove the two lindqvist sisters from the guests
      - Could you delete Harriet from the attendees?
      - Scratch Benji, he's working that weekend.
      - You can cross my boss out.
      - We're uninviting Craig.
      - Jo Park isn't coming any more.
      - Rolf won't be joining us after all.
      - Aunt Mae can't make it.
      - Noor has just texted to say she can't come.
      - uncle ray's dropped out because of his hip
      - I really don't want my ex there.
      - so um the tall one what's his name felix yeah he's a no now so lose him
      - Remove Wilf Harker, please.
      - can you take the best man's girlfriend off
  suppliers_book:
    summary: Books a supplier for the event
    does: add
    fields: {supplier: name, "service?": [catering, music, flowers, photography, venue, other], "date?": date, "price?": money}
    said:
      - Book Saffron Kitchen for the catering on the 14th of June.
      - go ahead and book the photographer
      - Can we reserve the ceilidh band for Saturday night?
      - Lock in the florist at four hundred pounds.
      - let's hire that taco truck
      - Snap up the boathouse before somebody else gets it.
      - We're going with Bramble Bakes for the cake.
      - Of the three DJs, Kofi's the one we want.
      - The marquee people came in at 1,200, and that's a yes from me.
      - magician, book him
      - We've settled on Northlight for the pictures, at 1,400.
      - Let's go with Fern & Co, they quoted 650.
      - We'll take the Old Mill for the venue.
      - Book the Velvet Horns for 9 August at £700.
      - I'd like to hire a face painter for the afternoon.
  suppliers_cancel:
    summary: Cancels an order with a supplier
    does: remove
    fields: {supplier: name, "reason?": text}
    said:
      - Cancel the order with Petal and Stem.
      - could you cancel the chair hire
      - Please withdraw our order for the ice sculpture.
      - Ditch the photo booth.
      - Let's pull out of the deal with the wine merchant.
      - axe the balloon people they're far too dear
      - We won't be needing the string quartet any more.
      - The hall has its own projectors, so the AV firm can go.
      - The caterer has doubled her price. >> Then we're not using her.
      - bouncy castle's off
      - Please cancel Hog Roast Brothers.
      - call off the harpist we booked
  setBudget:
    summary: Set the budget for a category of spending
    does: change
    fields: {amount: money, "category?": text}
    said:
      - Set the drinks budget to 800 pounds.
      - change the overall budget to twelve thousand
      - Can you update what we've allowed for decorations?
      - Cap the food at two grand.
      - Earmark $650 for the speakers' gifts.
      - let's put three hundred aside for printing
      - I'm not prepared to pay over 500 for flowers.
      - Finance says we have nine thousand euros to play with, not seven.
      - The whole thing has to come in under fifteen hundred.
      - Music, 400 tops.
      - OK, put that in the budget.
      - Add 200 to the budget for drinks.
      - Raise the drinks budget by 150.
      - Cut the budget for decorations by a hundred pounds.
      - Take 50 off the food budget.
      - Increase the venue budget by ten percent.
      - Set the spending limit for favours at £120.
      - Can you make the allowance for the cake 260?
  createTask:
    summary: Create a task
    does: add
    fields: {title: text, "assignee?": name, "due?": date}
    said:
      - Create a task to print the name badges by Thursday.
      - add a to do for ines to collect the cake
      - Make a task for writing the welcome speech.
      - Stick buying candles on the checklist.
      - Jot down that Pavel's to measure the stage.
      - Somebody has to warn the neighbours about the parking.
      - we mustn't forget to pick up ice on the morning
      - It's Gwen's job to chase the late replies before the 3rd.
      - The place cards still need writing.
      - Remind me to ring the hall on Monday.
      - remind me to order the balloons
      - Can you remind us to confirm the numbers with the caterer next week?
      - Don't forget to pay the band on Friday.
      - Don't forget to send the deposit for the marquee.
      - Remember to return the glasses the day after.
      - Don't let me forget to tip the driver.
      - Someone needs to collect the keys by Wednesday.
      - We need to chase the printer tomorrow.
      - I have to phone the baker before the weekend.
      - oh and the uh the bunting that's got to be fetched from mum's loft by friday
      - Create a to-do for Bertie to test the microphone by the 11th.
      - Add ironing the tablecloths to my jobs, please.
  assignSeat:
    summary: Seat a guest at a table
    does: change
    fields: {guest: name, table: number}
    said:
      - Seat Mrs Adeyemi at table two.
      - move oscar to table nine
      - Can you change where Lucia is sitting?
      - Park the twins on number six with the other kids.
      - Squeeze Hamid in next to the bride's parents.
      - shift the keynote speaker over to the top table
      - Nan won't hear a thing from the back, she should be on table one.
      - There's no way Dora can sit with Malcolm after last Christmas.
      - Jun would be much happier with the university lot on four.
      - Elsie, table seven.
      - Would you seat the vicar at number three?
      - put ottilie and her mum on eight
  send_invitations:
    summary: Send the invitations to everyone on the list
    does: add
    fields: {"message?": text, "reply_by?": date}
    said:
      - Send the invitations out today.
      - email the invites and ask for replies by the first of may
      - Would you send everyone their invitation, saying it's black tie?
      - Fire off the save-the-dates.
      - Let's get the evites into people's inboxes.
      - blast the invite out to all the delegates
      - The wording's final, so the invitations can go.
      - It's three weeks away and nobody on the list has actually been asked yet!
      - I've finished proofreading the invitation. >> Lovely, out it goes.
      - invites out now
      - Send the christening invites to all sixty, replies by 2 May.
      - could you mail everybody their save the date
talk:
  - How many guests have said yes so far?
  - is marisol on the list already
  - Show me who's sitting at table four.
  - Tell me how much of the drinks budget is left.
  - find me a few caterers that do vegan food
  - I'd like to know what the florist charges for delivery.
  - Read me the wording on the invitation.
  - List the tasks that are due this week.
  - check whether the band has had its deposit
  - Give me the number for the marquee people.
  - I'm looking for a hall that holds about ninety.
  - We booked the photographer back in January.
  - i took colin off yesterday
  - The invitations went out on the 2nd.
  - Ines collected the tablecloths this morning.
  - My sister cancelled her caterer a week before the wedding and lost the lot.
  - the baker said lemon is her most popular flavour
  - Last year's conference cost 18,400 in total.
  - The venue shuts at half past eleven.
  - Round tables are so much friendlier than long ones.
  - honestly i thought the second dj was a bit dull
  - Two grand doesn't go far these days.
  - If the numbers go over a hundred we might want a second bar.
  - i wonder whether people even like photo booths
  - Some day I'd love to throw a proper masked ball.
  - We can think about the seating nearer the time.
  - How do I add a plus one in this thing?
  - what happens to the deposit if you cancel a supplier
  - I'll ring Aunt Philippa myself, I've got her number here.
  - leave the speech with me i'm halfway through it
  - Don't send the invitations yet.
  - The budget's fine as it is.
  - Who's supposed to be doing the name badges?
  - grandad turns eighty on the ninth
  - Noor was the life and soul of the last one.
  - I always forget how tiring these things are.
  - Does anyone want another cup of tea?
  - sorry i'm late the traffic was dreadful
  - That's going to look gorgeous.
  - Right, where had we got to?
unserved:
  - Recall the invitations, they've got the wrong date on them.
  - delete the task about the candles
  - Add a mushroom risotto to the menu.
  - Remove the toaster from the gift registry.
  - Book me a haircut for the morning of the party.
  - set the theme of the website to dark green
  - Pay the baker her 90 pound deposit.
  - Could you upload last night's photos to the shared album?
  - Add a map of the car park to the wedding website.
  - remove the red eye from the engagement photo
  - Could you book my passport appointment for 6 May?
  - Cancel my credit card, I left it at the tasting.
  - Set the hall thermostat to 20 degrees.
  - create a slideshow of grandad's old pictures
  - Send £50 to Ines for the candles.
  - Please invite Gwen to edit my speech document.
  - Print the guest list in large type for the door.
  - can you translate the invitation into polish
  - I'd like the budget exported as a spreadsheet.
  - Rename table five to Lake Como.
  - leave saffron kitchen a five star review
  - Merge the two tasks about the bunting, would you?
  - Unsend the invites that went out at nine.
  - scrap the to do for pavel about the stage
  - Get our £300 back from the band, we overpaid them.
  - Delete the decorations budget category altogether.
  - Please clear the whole seating plan so nobody has a table.
  - make a playlist for the first hour of dancing
  - Apply to the council for a late licence on 14 June.
  - We need wedding insurance, so take out the £59 policy.
  - design a snapchat filter with our initials
  - Start a group chat for the bridesmaids.
