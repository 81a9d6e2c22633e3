# Model-written and model-labelled.
tools:
  create_label:
    summary: Buy a shipping label for a parcel
    does: add
    fields: {recipient: name, "weight_kg?": number, "service?": [standard, express]}
    said:
      - Buy a shipping label for the parcel to Ana Sousa.
      - sort out postage for this two kilo box to leeds
      - Generate an express waybill for the Hartog order.
      - Frank this one for Mr Bell, standard.
      - the samples are boxed for oslo but have no label yet
      - This has to go to Denise by express and it's got no postage on it.
      - We've decided to mail Kurt his replacement, so it needs a tracking sticker.
  schedulePickup:
    summary: Schedules a carrier collection
    does: add
    fields: {date: date, "parcels?": number}
    said:
      - schedule a collection for thursday twelve parcels
      - Get DHL to swing by tomorrow.
      - Have a van come for these pallets on the 8th.
      - book the courier to fetch today's boxes
      - There are thirty cartons by the door and nobody is coming for them.
      - I can't get to the depot, so they'll have to come to us on Monday.
      - the order will be ready friday and ups need to know to come
  shipments.redirect:
    summary: Change the delivery address of a shipment in transit
    does: change
    fields: {tracking: code, address: text}
    said:
      - Redirect shipment 1Z884 to 5 Quay Street.
      - send my parcel to the office instead
      - Divert the Hartog pallet to their Utrecht site.
      - Reroute JD0071 to her mother's at 9 Elm Row.
      - he's moved to 40 park lane and the box is heading for his old flat
      - We typed number 16 and it should be 61, and it's already on the road.
      - The customer now wants it dropped at the Bristol branch.
  shipments.hold:
    summary: Hold a shipment at the depot
    does: change
    fields: {tracking: code, "until?": date}
    said:
      - Hold shipment TN-3302 at the depot until the 19th.
      - keep my parcel at the hub for now
      - Tell the carrier to sit on the Sousa order.
      - park that consignment where it is till monday
      - I'm away all week and don't want it left on the step.
      - Their payment bounced, so those boxes mustn't go out for delivery yet.
      - the shop is shut until the third and no one can take it in
  addInsurance:
    summary: Add declared-value cover to a shipment
    does: add
    fields: {tracking: code, value: money}
    said:
      - Add £2,000 of insurance to TN-9150.
      - cover the violin for five grand in transit
      - Protect the Oslo box up to 800 euros.
      - Take out loss and damage cover on that crate.
      - there's three thousand quid of lenses in there and the carrier only pays fifty
      - If the prototype goes missing we're out $9,000, so it can't travel uninsured.
      - The buyer insists on full cover for the painting, £1,400.
  addSignatureRequirement:
    summary: Require a signature on delivery
    does: add
    fields: {tracking: code, "adult?": flag}
    said:
      - require a signature on tn-4418
      - Make the passport one signed-for.
      - Don't let the driver leave the wine without an adult signing.
      - switch mr bell's parcel to sign on receipt
      - Things get pinched from that porch, so somebody has to sign.
      - Legal need a name in ink when the contract is handed over.
      - she denied getting the last one so this time we want her autograph
  file_customs_declaration:
    summary: Submit a customs declaration
    does: add
    fields: {tracking: code, contents: text, "value?": money}
    said:
      - File the customs declaration for TN-7026, cotton shirts, £340.
      - do the cn23 for the canada box
      - Lodge the export entry for the Zurich crate.
      - Declare that one as machine parts worth 1,200.
      - it's stuck at the border because nobody said what's inside
      - Norway is outside the EU, so the books need their paperwork submitted.
      - Customs are waiting on our form for the Tokyo consignment.
  FileDamageClaim:
    summary: File a claim with the carrier for a lost or damaged shipment
    does: add
    fields: {tracking: code, "amount?": money}
    said:
      - File a damage claim for TN-1188.
      - go after fedex for the smashed mirror
      - Get our £260 back from the carrier for the lost box.
      - put in for compensation on the soaked pallet
      - The vases arrived in pieces and the courier should pay.
      - It's been missing thirty days, so DHL owe us its value.
      - their forklift went through our crate and we're not eating that cost
talk:
  - Where is TN-3302 now?
  - how much is an express label to oslo
  - The courier collected at four yesterday.
  - who signed for the wine
  - Show me the open damage claims.
  - Customs took nine days last time.
  - i redirected it this morning already
  - Is insurance ever worth it on small parcels?
  - They hold things for a week before returning them.
  - maybe one day we'll run our own vans
  - Check whether Friday's pickup happened.
  - FedEx paid out £260 on that mirror.
unserved:
  - Schedule my appraisal for the 22nd.
  - redirect the old web page to the new shop
  - Hold my calls until three.
  - we need to add priya to the packing rota
  - The VAT return has to be filed this week.
  - buy a kettle for the dispatch office
  - My email signature should have the new logo added.
  - file these cvs under warehouse applicants
  - We agreed to change the wifi password.
  - Export last month's shipments to Excel.
  - the label template needs a bigger font
  - Tag TN-3302 with cost centre 410.
  - Hartog want the tracking link texted to them.
  - translate the customs guidance into spanish
  - Give yesterday's collection driver a five-star review.
  - the delivered shipments from 2021 should be archived
  - Void the label for Ana Sousa.
  - we don't need thursday's collection any more
  - Take the insurance off TN-9150.
  - mr bell says drop the signature requirement
  - The mirror was fine after all, so withdraw the claim.
  - They've paid, so release the hold on the Sousa order.
  - we're nearly out of bubble wrap
  - Get the parcel scales recalibrated.
  - The free delivery threshold on the site goes to £60.
  - renew our contract with dpd
