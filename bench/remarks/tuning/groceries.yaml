# Model-written and model-labelled.
tools:
  basket.add:
    summary: Add a product to the basket
    does: add
    fields: {product: text, "quantity?": number}
    said:
      - add two pints of milk to the basket
      - put bananas in my cart
      - can you chuck in some pasta
      - please i want one kilo onion
      - get me more nutella
      - throw in a dozen eggs sumi
      - i'd like sourdough in this week's shop
      - stick some pampers on the order
      - three avocados
      - we've run out of olive oil
      - the kids have finished the cereal again
      - add four tins of chickpeas
      - Could you put Marmite in my trolley?
  basket.remove:
    summary: Remove a product from the basket
    does: remove
    fields: {product: text}
    said:
      - remove the grapes from the basket
      - take the beer out
      - can you drop the crisps
      - please i not need the sugar delete it
      - lose the second loaf
      - i want the salmon off the order
      - put the pringles back dabo
      - strike the ice cream
      - no mushrooms after all
      - don't get any tea this week
      - turns out we have plenty of rice so skip it
      - remove the halloumi
      - take the weetabix out of my cart please
  checkout:
    summary: Check out the basket
    does: add
    fields: {}
    said:
      - check out
      - place the order
      - can you pay for the shopping
      - please confirm and buy all
      - send it through sumi
      - i'm ready to pay now
      - ring it all up
      - submit my instacart
      - finish and pay
      - that's everything so go ahead
      - basket looks right let's buy it
      - check out my trolley
      - pay for this week's tesco shop now
  bookSlot:
    summary: Book a delivery slot
    does: add
    fields: {"date?": date, "time?": time}
    said:
      - book a delivery for saturday
      - get me the earliest slot
      - can you have it brought on monday evening
      - please deliver tomorrow after five
      - reserve the ten o'clock van
      - i need the shopping here by friday
      - bag a sunday slot dabo
      - arrange the ocado for tuesday
      - delivery thursday morning
      - i'm home wednesday so they can come then
      - hold that eight pm slot for me
      - book the van for the twelfth at nine
      - can you reserve friday's six o'clock drop off
  subs_allow:
    summary: Allow substitutions
    does: add
    fields: {}
    said:
      - allow substitutions
      - let them swap things
      - can you switch replacements on
      - please accept similar product if missing
      - tick the substitutes box
      - i want alternatives when stuff is sold out
      - tell the picker swaps are okay
      - enable subs sumi
      - swaps on
      - any brand will do if they're out
      - don't leave gaps just send the nearest thing
      - allow replacements on this shop
      - Permit swaps if anything's sold out.
  subs_refuse:
    summary: Refuse substitutions
    does: remove
    fields: {}
    said:
      - turn off substitutions
      - tell them not to swap anything
      - could you block replacements
      - please only exact product no other
      - untick substitutes
      - i want what i ordered or nothing
      - refuse all alternatives dabo
      - disable the swaps
      - no more substitutes
      - don't let them replace anything
      - i've had it with their weird swaps make it stop
      - refuse any swaps this week
      - please say no to replacement items
  applyCoupon:
    summary: Apply a coupon
    does: add
    fields: {"code?": code}
    said:
      - apply my coupon
      - use code fresh ten
      - can you add the five pound voucher
      - please put the discount
      - redeem that promo
      - i'd like to use my money off token
      - enter save twenty sumi
      - cash in the welcome offer
      - promo code spring five
      - i've a voucher that should go on this order
      - don't forget to use my coupon
      - apply welcome15
      - put my three pound voucher on
talk:
  - what's in my basket
  - how much is the total
  - is the delivery on its way
  - check whether they have oat milk
  - show me last week's order
  - tell me the price of butter
  - list the free slots on friday
  - read back my cart
  - i want to know if swaps are allowed
  - find gluten free bread
  - offers on cheese
  - store opening hours
  - did i add eggs sumi
  - can you see if my coupon is valid
  - how do i check out
  - which rice is cheapest
  - give me the allergens in this pesto
  - please how many points i have
  - i need to know the minimum spend
  - search for vegan sausages
  - delivery charge on sundays
  - what did they substitute last time
  - compare the two coffees
  - are plums in season
  - is a peanut a nut
  - where do bananas grow
  - fifteen percent of sixty
  - who invented the barcode
  - what's aubergine in american english
  - largest desert on earth
  - everything's so dear these days
  - those peaches were delicious
  - the driver carried it all upstairs
  - i got milk on the way home
  - my aunt ran a corner shop
  - the fridge is nice and full
  - great thanks dabo
  - what's your favourite fruit
  - we're eating at my mum's tonight
  - the market was heaving
  - don't check out just yet
  - i'll pick up the bread myself
  - they once sent leeks instead of daffodils
  - i've been on my feet all day
  - suggest something for dinner
unserved:
  - take that coupon off again
  - give up my saturday delivery slot
  - refund the mouldy strawberries
  - change my payment card
  - tip the driver three pounds
  - rate the last delivery two stars
  - add my husband to the account
  - remove my old address at 9 elm road
  - can you check out this library book for me
  - book a table at luigi's for saturday
  - allow notifications from the shop app
  - refuse all the tracking cookies
  - Apply for the store credit card.
  - block the supermarket's marketing emails please
  - print my basket
  - share the basket with tomasz
  - could you export the basket to a spreadsheet
  - gift my ten pound coupon to mum
  - Email me a VAT receipt for Tuesday's delivery.
  - extend the expiry on voucher fresh ten
  - cancel order 58213 i've already paid for it
  - remove promo code spring five
  - i don't want any delivery slot now so release monday's
  - Undo the checkout, please.
  - send back the oat milk they substituted last week
  - complain about the driver who came on the fourth
  - sumi reset my password
  - link my nectar card ending 6620
  - i'd like to close my account
  - would you write a review saying the sourdough was stale
