# Model-written and model-labelled.
tools:
  createRefund:
    summary: Refund a payment to the customer
    does: add
    fields: {order_id: code, "amount?": money, "reason?": text}
    said:
      - Please refund order A-20931 in full.
      - can i get a refund of 18.50 for the missing mug
      - Issue a refund for the delivery charge.
      - Put the forty pounds back on her card.
      - reimburse him for the second pair
      - Could you reverse the duplicate charge?
      - I want my money back.
      - You've billed me twice for the same kettle.
      - We've had the coat back at the depot, so the customer is owed $89.
      - refund 7741 damaged
      - Refund Mrs Calloway the £27 for the cracked teapot.
      - can you pay me back for 55190
  placeOrder:
    summary: Place a new order for a customer
    does: add
    fields: {product: text, "quantity?": number, "customer?": name}
    said:
      - I'd like to order two of the linen pillowcases.
      - place an order for mrs haddad for one cast iron pan
      - Can you put a new order through for me over the phone?
      - I'll take three in the navy.
      - Ring up a box of the coffee filters for him.
      - get me the same dog food as last time
      - Go on then, you've sold me on the bigger one.
      - We've run out of your printer paper and need another five reams.
      - The green rucksack is back in stock. >> Brilliant, I'll have it.
      - Six wine glasses, please.
      - Order a walnut chopping board for Mr Dacosta.
      - I'd like to buy three of the striped tea towels.
  cancelOrder:
    summary: Cancel an order that has not shipped
    does: remove
    fields: {order_id: code, "reason?": text}
    said:
      - Cancel order B-5512, please.
      - i want to cancel the order i made this morning
      - Could you cancel the bookcase for Mr Tran?
      - Void 88204 before the packers get to it.
      - scrap the whole purchase
      - Can you stop it from going out and call the thing off?
      - I've changed my mind about the blender.
      - my son bought that on my phone by accident and we don't want it
      - It won't be here until the 28th. >> That's too late, forget it.
      - yeah so the boots um I found them cheaper in town so no, not having them
      - Cancel the floor lamp I bought last night, please.
      - could you cancel d-4408
  updateOrderItem:
    summary: Changes the size, colour or quantity of an item in an order
    does: change
    fields: {order_id: code, "size?": text, "colour?": text, "quantity?": number}
    said:
      - Change the jumper on order C-118 to a large.
      - can you update the quantity to four
      - Please amend my order so the towels are grey.
      - Swap the red one for the black.
      - make that two instead of twenty
      - Go up a size on the trainers for her.
      - I clicked on medium but I'm actually a small.
      - She meant to pick the oak finish, not the walnut.
      - There are six of us now, so the four chairs I ordered won't be enough.
      - size nine not eight
      - Change the cardigan on D-7126 to a size 14.
      - Can you make my wellies green rather than yellow?
  update_shipping_address:
    summary: Update the delivery address
    does: change
    fields: {address: text, "order_id?": code}
    said:
      - Change the delivery address to 14 Alder Close.
      - i need to update my shipping address
      - Can you correct the postcode on order 30177?
      - Have it sent to my office instead.
      - redirect the parcel to 9 quarry lane
      - Reroute that one to her daughter's place in Leeds.
      - We've moved house, we're at 62 Fenwick Road now.
      - Oh no, it's going to my old flat.
      - You've got number 15 on there and I live at 51.
      - flat 3b, not 3d
      - Update 61733 to go to 8 Heron Walk.
      - please deliver my duvet to my sister's at 20 park rise instead
  vouchers_issue:
    summary: Issue a voucher to a customer
    does: add
    fields: {amount: money, "customer_email?": email, "expires?": date}
    said:
      - Issue a ten pound voucher to wren@example.com.
      - send her a voucher for twenty five valid until december
      - Could you create a voucher for this customer?
      - Give him fifteen dollars of store credit.
      - chuck in a coupon for the trouble
      - Let's sort them out with a gift card.
      - She's waited three weeks, she deserves something off her next shop.
      - Credit to spend with you later would suit me better than cash.
      - Would a five pound voucher help? >> Yes, I'd accept that.
      - Goodwill code, tenner.
      - Issue a £15 gift card to calloway@example.com.
      - Would you give Mr Dacosta ten pounds' credit?
  vouchers_revoke:
    summary: Deactivate a voucher code
    does: remove
    fields: {voucher_code: code}
    said:
      - Deactivate voucher SPRING20.
      - please disable the code we gave mr novak
      - Can you revoke gift voucher GV-7719?
      - Kill that coupon.
      - pull the welcome10 promo right now
      - Make the old gift card invalid.
      - Our staff discount code has leaked onto a bargains forum.
      - Someone pinched my gift card and I don't want them spending it.
      - We sent her two vouchers by mistake, and the second one shouldn't work.
      - FREESHIP, off.
      - Deactivate AUTUMN15.
      - i need the gift card ending 6042 switched off
talk:
  - Where's my order?
  - has the refund gone through yet
  - Can you tell me which address you have for me?
  - Check the balance on this voucher, please.
  - look up order 30177
  - I'd like to know whether the jumper comes in green.
  - Read me the items on that order.
  - I'm looking for something for a six-year-old.
  - give me the tracking number
  - List all the refunds we did on Tuesday.
  - How long do refunds usually take?
  - I placed the order on the 4th and it came to 62.40.
  - the money came back this morning thanks
  - My colleague changed the address for you yesterday.
  - It says here the order was cancelled on 12 May.
  - i used the voucher on a pair of slippers
  - The courier told me he'd left it with a neighbour.
  - My friend got store credit when hers broke.
  - Delivery is free over fifty pounds.
  - our vouchers last for twelve months
  - Your sizes do run a little small, I find.
  - The pan is lovely, by the way.
  - i think the old website was easier
  - If it doesn't fit I might send it back.
  - Should we ever move, I suppose I'd have to let you know.
  - maybe i'll get the matching stool next year
  - I'll have a think and call you back.
  - How do I enter a discount code at the checkout?
  - what's your policy on cancelling
  - I'll change the quantity myself in the app.
  - No, don't cancel it, I'm happy to wait.
  - the address you've got is correct
  - I'm not after a refund, I only wanted to let you know.
  - Could you spell your surname for me?
  - That's one large in navy, and it left us on Monday.
  - bear with me the system's a bit slow
  - Thanks for calling, you're through to Imogen.
  - Sorry, that's the dog barking.
  - you've been very helpful
  - Are you open on bank holidays?
unserved:
  - Stop that refund, it was for the wrong customer.
  - cancel my newsletter subscription
  - Update the phone number on my account.
  - Charge him the extra twelve pounds for express.
  - Can you issue me a VAT invoice?
  - deactivate my account altogether
  - Take down the review I posted last night.
  - Please reset my password.
  - Place a banner about the sale on the home page.
  - cancel my price drop alerts
  - Change the language on my account to Spanish.
  - Could you update the expiry date on my saved Visa?
  - Issue a press release about the kettle recall.
  - deactivate imogen's staff login
  - Please order the search results by price on the website.
  - Change the shop's closing time to six on Google.
  - Print the packing slip for order 30177.
  - can you gift wrap order b-5512
  - Extend voucher GV-7719 until the end of March.
  - Export Tuesday's refunds to a spreadsheet.
  - merge my two orders into one parcel
  - I'd like a copy of the receipt for A-20931 emailed to me.
  - Reactivate SPRING20, we turned it off too early.
  - take back the 89 dollar refund we gave mr tran
  - Please switch the WELCOME10 code back on.
  - Delete my old delivery address from your records.
  - Void the refund on 7741 before it reaches her bank.
  - Register my blender for the two-year warranty.
  - sign me up for the loyalty scheme
  - Would you put the oak stool on my wish list?
  - File a lost parcel claim with the courier for 88204.
  - post my five star review of the pan
