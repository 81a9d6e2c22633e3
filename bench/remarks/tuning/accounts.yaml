# Model-written and model-labelled.
tools:
  createInvoice:
    summary: Create an invoice for a customer
    does: add
    fields: {customer: name, amount: money, "due_date?": date, "description?": text}
    said:
      - Raise an invoice to Harlow Joinery for £2,340, due on the 30th.
      - Could you create a new invoice for the Pemberton job?
      - make an invoice for delta print four hundred pounds
      - Bill them for the extra two days on site.
      - let's charge okafor and sons for the march retainer
      - Knock up a bill for the dental practice, would you, nine hundred plus VAT.
      - The audit work is finished, so it's time we asked Brightwell for our money.
      - We delivered three weeks ago and somebody still has to bill the school.
      - their finance lady says she needs paperwork from us for the 1200 before she can pay
      - so um the marlow people that's six fifty for the workshop yeah get that invoiced
      - Raise a bill for £780 to Tern Logistics.
      - invoice ashgrove 1450 for the survey
  invoices_void:
    summary: Voids an issued invoice
    does: remove
    fields: {invoice_number: code, "reason?": text}
    said:
      - Void invoice INV-2087, please.
      - Can you cancel the invoice we sent to Tern Logistics?
      - please void 4471 it went to the wrong company
      - Scrap that second bill to the council.
      - We should withdraw the one we raised on Monday.
      - strike 3310 off the sales ledger
      - The order fell through, so that invoice can't stand.
      - We've billed Ashgrove twice for the same work and one of them has to go.
      - INV-1902 was only a test. >> Then get rid of it before the month closes.
      - kill that invoice
      - Void INV-3302.
      - Could you cancel the £900 bill we issued to the dental practice?
  approveExpense:
    summary: Approve an employee's expense claim
    does: add
    fields: {claim_id: code, "employee?": name}
    said:
      - Approve Nadia's expense claim for the Leeds trip.
      - Please mark claim EX-551 as approved.
      - can you approve the mileage tom put in
      - Sign off the hotel receipts for me.
      - Go ahead and wave through Femi's forty quid for lunch.
      - ok the conference expenses from the sales team
      - I've been through Ruth's receipts and I'm happy for her to have the money back.
      - That claim is all within policy, so it's a yes from me.
      - Ivan has claimed £86 for a replacement charger. >> That's fair enough, let him have it.
      - green light ex-610
      - Approve Ruth's £42 train fare.
      - approve ex-733 please
  rejectExpense:
    summary: Reject an expense claim
    does: remove
    fields: {claim_id: code, "reason?": text}
    said:
      - Reject claim EX-498, there's no receipt.
      - Would you decline Martin's expenses for the golf day?
      - reject the one with the minibar on it
      - Bounce that claim back to Sunita.
      - turn down the first class train fare he put in
      - Throw out the duplicate parking claim.
      - There's no way the company is covering a £300 bottle of wine.
      - Those receipts are from two years ago, so the answer has to be no.
      - She's put her gym membership through as travel. >> Well, we're not allowing that.
      - claim 702 denied
      - Reject Ivan's hotel bill from Lisbon, it's over the cap.
      - decline ex-519
  budgets.setLimit:
    summary: Set the spending limit of a budget
    does: change
    fields: {budget: name, amount: money, "period?": [month, quarter, year]}
    said:
      - Set the marketing budget to £18,000 for the quarter.
      - Change the limit on training to five thousand a year.
      - update the travel budget to 2500 a month
      - Cap software spend at twelve grand.
      - Put a ceiling of 800 on the Christmas party.
      - make the recruitment pot nine thousand
      - I don't want more than £400 a month going on stationery.
      - The board has settled on sixty thousand for research next year.
      - design will have to live on 3k from now on
      - Events, er, what did we say, seven, no, seven and a half, put that in as their budget.
      - Set Training to £7,000 for the year.
      - Please set the hospitality allowance at 600 a month.
  sendPayment:
    summary: Pay a supplier by bank transfer
    does: add
    fields: {payee: name, amount: money, "pay_on?": date, "reference?": code}
    said:
      - Pay Northgate Paper £612.40 today.
      - Can you send the payment to the cleaners on Friday?
      - transfer 950 to the freelance designer
      - Settle up with the courier firm.
      - Wire Kessler the outstanding three thousand euros.
      - let's clear what we owe the caterers
      - The landlord needs his £4,200 by the first.
      - Our packaging supplier won't ship again until they've had their money, so that has to go out now.
      - the accountant's bill is due today and we mustn't be late again
      - bacs fenwick 280
      - Pay the window cleaner £85 on the 3rd.
      - send kessler 2200 by bacs
  chase_overdue:
    summary: Send a customer an overdue notice
    does: add
    fields: {customer: name, "invoice_number?": code, "tone?": [friendly, firm, final]}
    said:
      - Send Loxley Hotels an overdue notice for INV-1765.
      - Please send a final demand to the garage.
      - send a late payment letter to bramble cafe
      - Chase Dunmore for that money.
      - Give the architects a polite nudge about their bill.
      - lean on the gym a bit about what they owe us
      - Carver Ltd are sixty days late and it's time they heard from us.
      - Someone has to get on to the theatre about the unpaid balance.
      - Still nothing in from Quill Media. >> Then prod them again, firmly this time.
      - chase up 1820
      - Send Dunmore a firm reminder about INV-1688.
      - Can you chase Bramble Cafe for the £340?
talk:
  - How much does Loxley Hotels owe us altogether?
  - Show me the invoices that are more than thirty days late.
  - did nadia's claim get approved
  - I paid the cleaners on Tuesday.
  - what's left in the marketing budget
  - Give me the total for travel in the second quarter.
  - Check whether the Kessler transfer has arrived.
  - I'd like to know who rejected my hotel bill.
  - list the claims waiting on me
  - How do I void an invoice once it has been part paid?
  - Our financial year ends on 31 March.
  - The VAT bill came to £14,206 last time.
  - if sales pick up we might give training a bit more
  - Some day we ought to rethink the whole expenses policy.
  - I'll ring Dunmore about the money myself.
  - Martin said his old firm approved everything without looking.
  - their invoices are always a mess
  - I'm looking for the receipt from the Leeds trip.
  - Who has the authority to sign off anything over five thousand?
  - We voided two last month, both typos.
  - read me the reference on that payment
  - Is the mileage rate still 45p?
  - Ninety-day terms are daylight robbery, if you ask me.
  - The auditors were perfectly pleasant this year.
  - tell me when we last billed the school
  - Don't pay Fenwick yet, I'm still checking their figures.
  - Bramble Cafe settled in full this morning.
  - What happens to a claim after it's turned down?
  - month end always gives me a headache
  - Find the purchase order that goes with 4471.
  - Compare this year's software spend with last year's.
  - Should they go bust, we'd be about eight grand out of pocket.
  - Ruth has already sent them two overdue letters.
  - can you explain what accruals are
  - The bank takes about two hours to clear a transfer.
  - Thanks, that's a much tidier spreadsheet.
  - anyone want a tea while i'm up
  - Why is design over budget?
  - I was wondering whether that figure includes tax.
  - we were charging half that five years ago
unserved:
  - Recall the transfer we made to Northgate this morning.
  - Delete the events budget altogether.
  - approve hana's holiday request
  - Create a login for the new bookkeeper.
  - Submit the VAT return today, please.
  - change our bank details on the website
  - Reject the applicant we interviewed on Monday.
  - We need another box of printer toner ordering.
  - Create a cost centre for the Bristol office.
  - void the parking permit we gave the temp
  - Approve Femi's timesheet for the week ending 14 March.
  - Could you reject the meeting invitation from the auditors?
  - Set the financial year end to 31 March.
  - send the auditors our trial balance
  - Cancel our Sage subscription from next month.
  - Chase Nadia for her signed employment contract.
  - Print invoice INV-2087 on headed paper.
  - export last quarter's expense claims to excel
  - Rename the events budget to Hospitality, please.
  - Can you merge the two supplier records for Fenwick?
  - attach this hotel receipt to claim ex-551
  - I'd like invoice 4471 translated into German.
  - Reinstate INV-1902, it was voided by mistake.
  - get back the 950 we paid the designer twice
  - Retract the overdue notice that went to Loxley Hotels.
  - Put claim EX-610 back to pending, I haven't decided yet.
  - Stop Friday's £612.40 payment before it leaves.
  - Reconcile the current account up to 28 February.
  - run the depreciation on the vans
  - Please file our annual accounts with Companies House.
  - Lock the March period so that nobody can post to it.
  - would you do a credit check on quill media
