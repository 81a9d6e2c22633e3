# Model-written and model-labelled.
tools:
  purchase_orders_create:
    summary: Raise a purchase order with a supplier
    does: add
    fields: {item: text, "quantity?": number, "supplier?": name, "needed_by?": date}
    said:
      - Raise a purchase order for 200 rolls of shrink wrap.
      - order fifty more pallets from dunmore timber for the 16th
      - Can you create a PO for the M8 bolts?
      - Restock the large cartons.
      - get another lorry load of cement in
      - Top us up on packing tape, say thirty boxes.
      - We're almost out of thermal labels.
      - There's two days' worth of brake pads left and the lead time is a week.
      - we've picked alden plastics for the five hundred totes
      - Gloves, ten cases.
      - Raise an order with Corven for 80 rolls of bubble wrap.
      - can you buy in three hundred edge protectors by the 22nd
  purchase_orders_cancel:
    summary: Cancel a purchase order
    does: remove
    fields: {po_number: code, "reason?": text}
    said:
      - Cancel PO-66120.
      - please cancel the order with dunmore timber
      - Can we withdraw the purchase order for the cartons?
      - Call off that cement delivery.
      - nix the second lot of tape
      - Tell the system we're backing out of the Alden order.
      - We've found six pallets of them at the back, so the ones on order aren't needed.
      - That PO went in twice and only one should stand.
      - They can't supply the bolts until August. >> Then we don't want them.
      - 66187, scrap it
      - Cancel 67045 with Alden, please.
      - I'd like the strapping we ordered called off.
  adjustStockCount:
    summary: Set the quantity on hand for an item
    does: change
    fields: {sku: code, quantity: number, "reason?": text}
    said:
      - Set the stock of SKU 40418 to 96.
      - adjust the count for the blue totes to two hundred and ten
      - Please correct the quantity on hand for the hinges.
      - Zero out the garden hoses.
      - true up the kettles to what's on the shelf which is 37
      - Overwrite that inventory figure with eighty-four.
      - The screen says 120 but I've counted 112.
      - Four of the mirrors were smashed, so we've really only got sixteen.
      - the number for the door handles is way off there's 58 here
      - BX-22, actual, nineteen.
      - Set the wheelbarrows to 43.
      - correct kt-910 to sixty on the shelf
  moveStock:
    summary: Move stock to another location
    does: change
    fields: {item: text, to_location: code, "quantity?": number}
    said:
      - Move twelve pallets of water to bay C4.
      - transfer the paint from aisle two to aisle nine
      - Can you relocate SKU 7730 to the mezzanine?
      - Shift the barbecues down to the pick face.
      - stash the christmas stuff up in the top racking
      - Run forty of those over to the Swindon shed.
      - The yoghurt belongs in the chiller, not out on the dock.
      - Those heavy drums shouldn't be on level three, they want to be at floor level.
      - Our best sellers ought to live next to the packing benches.
      - tiles to D7
      - Move the patio heaters to rack F2.
      - Could you transfer eight drums of screenwash to the outside cage?
  holds.place:
    summary: Put a batch on hold so that it cannot be picked
    does: remove
    fields: {batch: code, "reason?": text}
    said:
      - Put batch L2209 on hold.
      - place a quality hold on the baby formula
      - Please block that lot from being picked.
      - Quarantine everything that came off the Tuesday trailer.
      - red tag those three pallets
      - Freeze lot 5518 until QA has seen it.
      - The maker has just recalled the heaters.
      - These sacks are soaked through and none of them can go to customers.
      - There's glass in one of the jars from 8841. >> Nobody touches that batch.
      - hold 3307 mould
      - Put the almond flour from Monday on hold.
      - please quarantine m7730 the seals are broken
  holds.release:
    summary: Release a batch from hold
    does: add
    fields: {batch: code}
    said:
      - Release batch L2209.
      - take the hold off the formula
      - Could you unblock lot 5518?
      - Free up the quarantined pallets.
      - put those heaters back into sellable stock
      - Clear the jars for picking.
      - The lab results are fine, so 8841 is safe to use again.
      - It was only the outer wrap that got wet, there's no reason to keep them blocked.
      - QA has passed the held flour and the pickers are waiting on it.
      - 3307 good, release
      - Release M7730 for picking.
      - Can you lift the block on the almond flour?
  Dispatch a shipment:
    summary: Dispatch a shipment with a carrier
    does: add
    fields: {order_number: code, "carrier?": name, "service?": [standard, express, overnight]}
    said:
      - Dispatch order 91544 by express.
      - ship the norwich order with redline freight
      - Can you send out the three pallets for Baxter's?
      - FedEx it overnight.
      - get 91602 out the door
      - Put that consignment on the four o'clock wagon.
      - The Leeds order's wrapped, labelled and ready to leave.
      - The customer has to have those parts by tomorrow morning.
      - baxter's have paid so their goods can go
      - okay so the, the big one on dock two, that's off today, standard's fine
      - Dispatch 92118 with DHL overnight.
      - send the cardiff pallets out by express
  todo_create:
    summary: New to-do for the shift
    does: add
    fields: {what: text, "who?": name, "when?": date}
    said:
      - Add a to-do to sweep the loading bay.
      - make a task for rui to charge the scanners tonight
      - Put checking the fire exits on the shift list.
      - Chalk up a job for nights, flattening the cardboard.
      - give bogdan the job of relabelling aisle five
      - Somebody's going to have to grit the yard before Monday.
      - The racking inspection is due by the 20th and it keeps getting forgotten.
      - mustn't forget to hand in the forklift logs
      - Shona's meant to walk the new temps through the safety rules tomorrow.
      - Also, spill kit, Rui.
      - "New job for Shona: test the dock leveller on Friday."
      - Would you add emptying the baler for tonight's crew?
talk:
  - How many large cartons have we got?
  - where's the paint kept now
  - Look up PO-66120 for me.
  - Show me every batch that's on hold.
  - tell me when the cement is due in
  - I need to know if the Norwich order has left.
  - Check what the system says for SKU 40418.
  - list today's dispatches
  - Give me Dunmore's price per pallet.
  - I'm looking for the delivery note from Tuesday.
  - What's on the list for the night shift?
  - We ordered the tape on the 2nd.
  - bogdan moved those this morning
  - QA released that lot last week.
  - I counted the hinges and the figure was spot on.
  - ninety one orders went out yesterday
  - The driver said the motorway was shut at junction 12.
  - Their warehouse had a recall on the same day as the stocktake.
  - We're holding about 340,000 pounds' worth of stock.
  - last collection is at half five
  - Bay C takes forty pallets.
  - Redline are the most reliable carrier, in my view.
  - these new scanners are miles better
  - Stocktaking is the dullest job in the world.
  - If it's a hot summer we may need more fans.
  - i wonder if the mezzanine was worth the money
  - Sooner or later this whole place will be robots.
  - We'll worry about the Christmas stock in October.
  - How do I put a batch on hold from the handheld?
  - who's allowed to cancel a purchase order
  - I'll carry that box over myself.
  - i'm sweeping up now so that's covered
  - Don't reorder, we've got loads.
  - Those pallets are fine where they are.
  - Shona did all her jobs before the break.
  - mind your backs
  - Has anyone seen my knife?
  - What time's lunch?
  - cheers mate see you tomorrow
  - It's been a quiet old morning.
unserved:
  - Recall the shipment that left for Leeds an hour ago.
  - wipe the yard job off the to do list
  - Move Rui onto the night shift.
  - Set the price of the kettles to 24.99.
  - Cancel the lease on the old forklift.
  - release the payment to dunmore timber
  - Print forty barcode labels for aisle five.
  - Register Corven Packaging as a new supplier.
  - Raise Bogdan's hourly rate to £13.20.
  - cancel the vending machine contract
  - Set the chiller to three degrees.
  - Could you move the stocktake photos into the shared folder?
  - Put the caller on hold for a moment.
  - release the new scanner software to all the handhelds
  - Dispatch a security guard to gate two.
  - Please adjust Rui's clock-in time to 6.05.
  - Print PO-66120 for the goods-in desk.
  - export the stock counts to excel
  - Can you rename SKU 40418 to Steel Hinge 75mm?
  - Attach the lab certificate to batch L2209.
  - insure shipment 91544 for five thousand pounds
  - I need the shift's to-dos translated into Polish.
  - Stop the Norwich shipment and have the carrier bring it back.
  - delete the to do about the scanners
  - Undo the dispatch on 91602, it never left.
  - Please take gritting the yard off the shift list.
  - Cancel the FedEx consignment to Baxter's.
  - Approve Shona's holiday for 5 to 9 August.
  - reset my handheld password
  - Would you issue a gate pass to the Redline driver?
  - Invoice Baxter's £480 for storage.
  - enrol the two temps on the forklift course
