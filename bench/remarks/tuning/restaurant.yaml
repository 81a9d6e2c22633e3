# Model-written and model-labelled.
tools:
  createReservation:
    summary: Reserve a table for a guest
    does: add
    fields: {guest: name, party_size: number, "date?": date, "time?": time}
    said:
      - Reserve a table for four at eight under Castellano.
      - Can you make a reservation for Mrs Oduya on Saturday?
      - book a table for two tomorrow at seven name of finch
      - Pencil in the rugby lot for Friday, twelve covers.
      - Squeeze my parents in at half six.
      - save the window spot for dr amin tonight
      - There's a gentleman on the phone who'd like to bring five people for Sunday lunch.
      - It's our anniversary on the 19th and we'd love to eat with you.
      - the mayor's office wants dinner here on thursday for six
      - Novak, three, nine o'clock.
      - Reserve the corner booth for Ms Delacroix, five at half seven.
      - can you book the whitlocks in for brunch on the 8th
  updateReservation:
    summary: Change the time or size of a reservation
    does: change
    fields: {guest: name, "party_size?": number, "time?": time}
    said:
      - Change the Castellano reservation to half past eight.
      - Update Finch's booking to five people.
      - change my table from seven to quarter to eight
      - Push the birthday party back an hour.
      - Bump the Hendry table up to ten covers.
      - shift the six o'clock couple to half past
      - Mrs Oduya rang, her sister is coming too.
      - We're stuck in traffic and won't get to you until nine now.
      - two of the rugby lot have dropped out so they're ten
      - yeah the er novak one it's not three any more it's four four of them
      - Change the Okoros to seven people, please.
      - Could you move Dr Amin's eight o'clock to nine?
  menu_item_disable:
    summary: Mark a dish as unavailable
    does: remove
    fields: {dish: name, "until?": date}
    said:
      - Mark the sea bass as unavailable.
      - Take the risotto off the menu until Thursday.
      - set the lemon tart to sold out
      - Eighty-six the lamb.
      - Pull the oysters, I don't like the look of them.
      - stop selling the wings on the app
      - That was the last portion of short rib.
      - The fryer has died, so we can't do calamari tonight.
      - How's the soup holding up? >> It's gone, don't let them order any more.
      - no more duck
      - Mark the gnocchi as off until Saturday.
      - take the crab linguine off we've none left
  menu_item_enable:
    summary: Make a dish available again
    does: add
    fields: {dish: name}
    said:
      - Make the sea bass available again.
      - Put the risotto back on the menu.
      - turn the lemon tart back on in the till
      - Un-eighty-six the lamb.
      - Let's start selling the mussels again.
      - bring back the mushroom pie
      - The fish has just been delivered, so we can do the hake after all.
      - I've made a fresh batch of tiramisu and it's still showing as sold out.
      - Fryer's fixed, and the calamari is still greyed out. >> Good, switch it on.
      - duck's back on
      - Make the venison orderable again.
      - Please put the panna cotta back on.
  setPrice:
    summary: Updates the price of a menu item
    does: change
    fields: {item: name, price: money}
    said:
      - Set the price of the ribeye to £29.
      - Change the house red to seven pounds a glass.
      - update the burger price to 15.50
      - Let's charge a fiver for the olives.
      - Knock the set lunch down to eighteen.
      - round the flat white up to four quid
      - We're losing money on the scallops at twelve, they have to be fourteen.
      - We've settled on £9 for the kids' meal.
      - the till has the cheesecake at six and it should be seven fifty
      - Chips, four twenty-five.
      - Update the negroni to £10.50.
      - i'd like the fish pie at seventeen pounds
  orderStock:
    summary: Order ingredients or supplies from a wholesaler
    does: add
    fields: {product: text, "quantity?": number, "needed_by?": date}
    said:
      - Order ten kilos of onions for tomorrow.
      - Could you put in an order for napkins?
      - order three cases of the sauvignon
      - Get the butcher to send twenty more sirloins.
      - Stock up on rapeseed oil before the weekend.
      - top us up on takeaway boxes
      - We're down to our last tub of cream.
      - I'll need forty lobsters for the wedding on the 11th.
      - the bar's going to run dry of tonic by friday at this rate
      - lemons two crates
      - Order six kilos of Parmesan for Wednesday.
      - Can you get two boxes of blue roll from Hartley's?
  shifts.assign:
    summary: Put a member of staff on a shift
    does: add
    fields: {staff: name, date: date, "shift?": [lunch, dinner, double]}
    said:
      - Put Marisol on the dinner shift on Friday.
      - Assign Kit to Sunday lunch.
      - add jonah to saturday's shift
      - Rota Bea in for a double tomorrow.
      - Let's have Anton cover the bar tonight.
      - stick me down for monday evening
      - We need another pair of hands on Mother's Day and Yusuf says he's free.
      - Elke wants more hours, so Wednesday lunch is hers.
      - Can anyone do the 24th? >> Dom can, give it to him.
      - kit thursday dinner
      - Put Ravi on Saturday lunch.
      - would you add the new dishwasher lad to friday night
  shifts.unassign:
    summary: Take a member of staff off a shift
    does: remove
    fields: {staff: name, date: date, "reason?": text}
    said:
      - Take Marisol off Friday's shift.
      - Remove Jonah from the rota for tomorrow.
      - unassign me from sunday lunch
      - Give Anton the night off.
      - Stand one of the runners down tonight, make it Kit.
      - scratch bea from the saturday double
      - Yusuf has phoned in sick and won't be working this evening.
      - I've got an exam on Tuesday, so I can't do my shift.
      - we've only got eight booked so we won't need elke at lunch
      - Dom off Monday.
      - Take Elke off the 14th, please.
      - Remove our sous chef from Sunday's double.
talk:
  - How many covers have we got tonight?
  - is the risotto gluten free
  - Show me Saturday's rota.
  - We sold out of lamb by eight last Sunday.
  - Table six said the hake was the best they'd ever had.
  - what time is the castellano booking
  - Check how much cream is in the walk-in.
  - I ordered the napkins on Monday.
  - The place over the road charges £34 for a ribeye.
  - if the weather holds we might get busy on the terrace
  - At some point I'd like to try a tasting menu.
  - I'll pick up the lemons myself on the way in.
  - Tell me which dishes are off at the moment.
  - who's on the bar tomorrow
  - How do I change a price on the new till?
  - We took £6,180 on Valentine's night.
  - Give me the allergens for the tart.
  - marisol is brilliant with the difficult tables
  - I'd like to know what time you close on Sundays.
  - The fishmonger comes on Tuesdays and Fridays.
  - List the bookings of more than six.
  - chef reckons the scallops are too cheap but he always says that
  - Keep the duck on, we've got plenty.
  - What's our margin on the set lunch?
  - Jonah worked three doubles last week.
  - behind you hot pan
  - I'm looking for the wholesaler's price list.
  - They moved their table twice and then turned up late.
  - Do you allow dogs in the front room?
  - read me tonight's specials
  - The inspector gave us five stars in October.
  - Nobody orders soup in July.
  - Were we to lose Anton, the bar would fall apart.
  - find out what we paid for butter last month
  - That sauce is just about perfect.
  - Why was the pie taken off?
  - good service everyone well done
  - Kit has already been put on for Sunday.
  - Which wine goes best with the short rib?
  - my feet are killing me
unserved:
  - Cancel the onion order, we've found a sack.
  - Refund table nine for their desserts.
  - change the wifi password for guests
  - Put Marisol's wage up to thirteen pounds an hour.
  - Book an engineer for the dishwasher.
  - take that nasty review off our page
  - Send the sauvignon back to the wholesaler, it's corked.
  - Post a photo of the new dessert on Instagram.
  - Reserve the domain name for our new bistro.
  - change the alarm code on the back door
  - Mark the brewery's invoice 2284 as paid.
  - Could you make the wifi available in the garden?
  - Update our opening hours on Google.
  - order the reviews on our website newest first
  - Put the Christmas playlist on in the bar.
  - Please take a £50 deposit from Mrs Oduya's card.
  - Print tonight's reservations for the host stand.
  - rename the lamb to slow roast shoulder
  - Can you translate the dessert menu into French?
  - Export last month's shifts for payroll.
  - add a photo to the sea bass on the app
  - I want a sesame warning put on the hummus.
  - Cancel the forty lobsters, the wedding's off.
  - return the two crates of lemons to the wholesaler
  - Please withdraw yesterday's napkin order.
  - Stop the butcher's twenty sirloins from coming.
  - Erase Novak's booking history and details from our system.
  - Split table twelve's bill three ways.
  - log the walk in fridge at three degrees
  - Would you renew the alcohol licence before 30 April?
  - Share out Saturday's £410 in tips.
  - advertise for a pastry chef
