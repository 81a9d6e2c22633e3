# Model-written and model-labelled.
tools:
  po_create:
    summary: Raise a purchase order with a supplier
    does: add
    fields: {supplier: name, items: text, "total?": money}
    said:
      - Raise a purchase order with Kemble for 40 office chairs.
      - order twenty boxes of gloves from medway
      - Cut a PO to Arden for the £6,200 of steel.
      - Go ahead and buy the two plotters from Inkline.
      - we're down to our last toner and staples has it in stock
      - We've picked Norvik's quote for the racking, so they need the paperwork to supply it.
      - Brill won't ship the pumps without an order number from us.
  po_close:
    summary: Close a purchase order and release its remaining commitment
    does: remove
    fields: {po: code}
    said:
      - close purchase order 45118
      - Wrap up the Kemble PO, nothing more is coming.
      - Shut off what's left on PO-2207.
      - mark the arden order as finished with
      - That order from 2022 is still tying up three thousand of my budget.
      - We won't be taking the last five units, so 8830 is done.
      - finance keep moaning that the completed inkline po is still open
  approveRequisition:
    summary: Approves a pending requisition
    does: change
    fields: {requisition: code}
    said:
      - Approve requisition RQ-661.
      - ok marta's request for the standing desks
      - Wave through the one from Facilities.
      - Put my signature on 3094.
      - the budget's there so i'm fine with what dev asked to buy
      - Leon's req has sat in my queue for a week and I've no objection.
      - We decided Design can have the tablets they put in for.
  vendors.create:
    summary: Create a supplier record
    does: add
    fields: {name: name, "email?": email}
    said:
      - Create a supplier record for Tolland Plastics.
      - get fenwick and sons onto the vendor list
      - Onboard the new caterers, accounts@crumb.example.
      - set norvik up as someone we can buy from
      - I can't pick Halcyon in the dropdown because we've never used them.
      - We're going to start trading with Osaka Bearings and they aren't in the system.
      - the new printers passed due diligence so they need a vendor number
  vendors.block:
    summary: Block a supplier from new orders
    does: change
    fields: {supplier: name, "reason?": text}
    said:
      - Block the supplier Grady Haulage.
      - blacklist quickfix
      - Put a purchasing stop on Medway.
      - Make sure nobody can buy from Corvo again.
      - brill turned up on the sanctions list this morning
      - Third bad batch from Ashby, we're giving them no more business.
      - Their insurance has lapsed and people are still able to order from them.
  record_goods_receipt:
    summary: Record that goods on an order have arrived
    does: add
    fields: {po: code, "quantity?": number}
    said:
      - record a goods receipt for 30 units on po-5521
      - Book in the chairs from Kemble.
      - GRN the steel, all twelve lengths.
      - tick off the plotters as delivered
      - The gloves turned up this morning, all twenty boxes.
      - Accounts can't match the invoice because 7719 still shows nothing received.
      - half the racking is on the dock now and the system doesn't know
  SendRfq:
    summary: Send a request for quotation to suppliers
    does: add
    fields: {item: text, "suppliers?": text, "due?": date}
    said:
      - Send an RFQ for 500 pallets to our three timber suppliers.
      - get some prices in for new lockers
      - Put the cleaning contract out to bid, replies by 9 May.
      - Ask Arden and Norvik what they'd charge for the mezzanine.
      - policy says we need three quotes for the forklift and we have none
      - I want the market to compete for our packaging this year.
      - We agreed to sound out vendors on the cost of 200 headsets.
  setApprovalLimit:
    summary: Set how much a buyer may approve
    does: change
    fields: {buyer: name, limit: money}
    said:
      - Set Marta's approval limit to £10,000.
      - let leon sign for up to five grand
      - Cap Dev's spending authority at 2,000.
      - lift my ceiling to twenty five thousand
      - Now she's head of department, Ines should be good for fifty thousand.
      - Audit says no junior like Tom may sign above £500.
      - it's silly that ravi needs me for anything over 100 when we agreed 1000
talk:
  - Which purchase orders are still open?
  - what's marta's approval limit
  - We blocked Grady two years ago.
  - did the chairs ever arrive
  - Show me the quotes for the mezzanine.
  - A requisition isn't the same as an order.
  - i approved that one on monday
  - Perhaps we have too many suppliers.
  - Who raised PO-2207?
  - steel has gone up eleven percent since the last rfq
  - Look up Tolland's vendor number.
  - Goods receipts used to be done on paper.
unserved:
  - Close the blinds in the meeting room.
  - block this number from calling my mobile
  - Marta's timesheet still needs approving.
  - create a slack channel for the buyers
  - We ought to record tomorrow's training session.
  - Send Leon a birthday card from the team.
  - my desk needs raising a few inches
  - Set the printer default to double-sided.
  - we decided to close the staff survey on the 12th
  - Tolland have new bank details that need entering.
  - translate po-2207 into german
  - Merge the two Fenwick supplier records.
  - the kemble order should go to the leeds address instead
  - Export last year's requisitions to a spreadsheet.
  - Norvik deserve five stars on their supplier scorecard.
  - archive the old quotations in the basement
  - Unblock Medway, they've sorted it out.
  - po 45118 was closed too soon and has to be reopened
  - Reverse the goods receipt on PO-5521.
  - we aren't buying lockers after all so withdraw the rfq
  - Reject RQ-702.
  - The Halcyon record should be deleted outright.
  - pay arden's invoice on friday
  - Our procurement policy needs rewriting.
  - Sign me up for the negotiation course.
  - legal want an nda drafted for the osaka talks
