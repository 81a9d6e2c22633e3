# Model-written and model-labelled.
tools:
  place_order:
    summary: Place a food order for delivery
    does: add
    fields: {restaurant: name, items: text}
    said:
      - place an order with golden lotus for two chow meins
      - get a curry in
      - Large pepperoni from Sal's.
      - Have some sushi sent over for eight.
      - I'm starving, the fridge is bare, and it has to be fish and chips.
      - we've all voted for burgers from stack
      - Nobody's cooking tonight, so it's our usual from the Thai place.
  addItemToOrder:
    summary: Add an item to an order in progress
    does: add
    fields: {item: text, "order?": code}
    said:
      - Add garlic bread to order 7731.
      - chuck in a couple of cokes
      - And a naan.
      - Tack some spring rolls on before it leaves.
      - I forgot Maya's fries.
      - one more person just turned up so we're a korma short
      - Jed has decided he does want dessert with it, the brownie.
  CancelOrder:
    summary: Cancel an order before it is dispatched
    does: remove
    fields: {order: code}
    said:
      - Cancel order 7731.
      - call off the pizza
      - Tell the kitchen not to bother.
      - scrap the whole kebab run
      - We're going out after all, so that food mustn't come.
      - my toddler just ordered ninety quid of noodles
      - It went through twice and we only want one dinner.
  add_tip:
    summary: Add a tip for the courier
    does: add
    fields: {amount: money}
    said:
      - Add a £3 tip for the courier.
      - bung the lad a fiver
      - give andrei ten percent extra
      - Round it up for the driver.
      - She cycled through a storm and deserves a couple of pounds.
      - i had no change at the door and he should get something
      - Six flights of stairs is worth $4 from me.
  set_delivery_instructions:
    summary: Set the drop-off instructions
    does: change
    fields: {instructions: text}
    said:
      - Set the delivery instructions to leave at the door.
      - tell the driver to come round the back
      - Note the gate code, 2580.
      - have him phone from the lobby
      - The baby's asleep, so nobody must ring the bell.
      - our buzzer is broken and they'll need to knock
      - Couriers never find us, and they should know it's the blue door behind the chemist.
  refunds.request:
    summary: Request a refund for missing or wrong food
    does: add
    fields: {order: code, problem: text}
    said:
      - request a refund for the missing rice
      - get my money back on that burger
      - Claim the £6.50 for the wings.
      - Have them credit me for the soup.
      - I paid for three pizzas and two came.
      - it was stone cold and i'm not paying for that
      - They sent chicken when I'd ordered tofu.
  apply_promo_code:
    summary: Apply a voucher code to the basket
    does: change
    fields: {code: code}
    said:
      - Apply promo code TASTY20.
      - use my voucher
      - Knock the birthday discount off.
      - Redeem FREEDEL.
      - I've got a £5 coupon that runs out tonight.
      - the flyer says munch10 gets ten percent off and i want that
      - the total is still full price though i have the code welcome
  RateRestaurant:
    summary: Rate a restaurant
    does: add
    fields: {restaurant: name, stars: number}
    said:
      - Rate Golden Lotus four stars.
      - give sal's top marks
      - one out of five for stack
      - Leave the Thai place a rave.
      - Best biryani I've ever had, and their score should show it.
      - people ought to be warned about that kebab shop
      - Taco Loco has earned a solid three from me.
unserved:
  - cancel my delivery pass membership
  - add my new visa to the wallet
  - Place a hold on my gym membership.
  - Set the app's language to Italian.
  - apply for a job as a courier
  - Request a copy of my personal data.
  - rate this app in the store
  - i need printer ink ordering
  - Add Maya's birthday to my contacts.
  - Split order 7731 between the four of us.
  - email the receipt to my work
  - Sal's belongs in my favourites.
  - Send my voucher to Jed as a gift.
  - block that courier from ever delivering to me
  - Put last night's order on my expenses.
  - I never want Stack showing in my feed again.
  - Take back the tip I left.
  - remove the promo code so i can save it
  - The rice was under the bag, so drop my refund request.
  - Delete my review of Taco Loco.
  - take the garlic bread back off
  - Retract the stars I gave Golden Lotus.
  - Reserve a table at Sal's for Saturday.
  - these marketing notifications have to stop
  - Buy Priya a £25 gift card.
  - I own a café and want it listed on here.
talk:
  - Where's order 7731?
  - does the courier get the whole tip
  - We ordered from Sal's twice last week.
  - What's Golden Lotus rated?
  - the refund came through this morning
  - Is TASTY20 still valid?
  - Read me my delivery instructions.
  - how late can you cancel
  - i really ought to eat fewer takeaways
  - They once added free prawn crackers.
  - jed never tips
  - That promo saved us £8 in June.
