# Model-written and model-labelled.
tools:
  create_invoice:
    summary: Create an invoice for a customer
    does: add
    fields: {customer: name, amount: money}
    said:
      - Create an invoice for Harlow Ltd for £2,400.
      - bill pinecrest for the march work
      - Charge the workshop to Mr Idris on thirty days' terms.
      - Draw up Veldt's bill, 900 euros.
      - We finished the Orion job and haven't asked them for the money.
      - they can't pay the 5k until they have paperwork from us
      - Twelve hours for Castell are still unbilled.
  refunds.create:
    summary: Refund a payment in full or in part
    does: add
    fields: {payment: code, "amount?": money}
    said:
      - refund payment ch_8841
      - give mrs oyelaran her money back
      - Put $20 back on his card.
      - Reverse the second charge to Tomas.
      - She was charged twice on the 3rd and she's owed one of them.
      - we agreed he gets half of what he paid returned
      - The order never shipped, so we can't keep that £75.
  voidInvoice:
    summary: Void an unpaid invoice
    does: remove
    fields: {invoice: code}
    said:
      - Void invoice INV-1042.
      - scrap the bill we sent pinecrest
      - Strike out 2210, it's a duplicate.
      - Cancel yesterday's invoice to Mr Idris.
      - That bill went to the wrong company and mustn't stand.
      - the job was called off so 877 shouldn't be payable
      - INV-90 should never have been raised.
  subscriptions.cancel:
    summary: Cancels a customer's subscription.
    does: remove
    fields: {customer: name, "when?": [now, period_end]}
    said:
      - Cancel Lumen's subscription at period end.
      - end the monthly plan for greta
      - take foxglove off recurring billing for good
      - Wind up his membership today.
      - Arden are leaving us and don't want to renew.
      - she's written to say she's done with the service
      - That firm has closed down and we're still billing it every month.
  update_subscription_plan:
    summary: Move a subscription to another plan
    does: change
    fields: {customer: name, plan: name}
    said:
      - move kestrel's subscription to the pro plan
      - bump nadia up to enterprise
      - downgrade them to starter
      - Switch Bolt over to annual.
      - Marlin have outgrown Basic and said yes to Team.
      - he's paying for premium and only wants standard
      - We shook hands on the Business tier with Oakley.
  ApplyCoupon:
    summary: Apply a coupon to a customer
    does: add
    fields: {customer: name, coupon: code}
    said:
      - apply the coupon spring20 to harlow
      - put the loyalty discount on her account
      - Hook Bolt up with the startup promo.
      - Use WELCOME10 for Mr Sato.
      - she forgot to enter her code at signup and we said we'd honour it
      - sales promised veldt the partner discount and it isn't showing
      - They're students, so they qualify for EDU50.
  send_payment_reminder:
    summary: Send a reminder about an overdue invoice
    does: add
    fields: {invoice: code}
    said:
      - Send a payment reminder for INV-733.
      - chase castell for the money
      - Nudge Orion about their bill.
      - Give the late payer on 512 a prod.
      - Pinecrest are forty days overdue and haven't heard from us.
      - i think they've just forgotten 618 and need their memory jogged
      - It's time Harlow were asked again to settle up.
  payments.record:
    summary: Record a payment received outside the system
    does: add
    fields: {invoice: code, amount: money}
    said:
      - Record a payment of £600 against INV-410.
      - mark 220 as paid by cheque
      - Book the cash Mr Idris dropped off.
      - Log Veldt's bank transfer.
      - Orion's wire landed this morning but the invoice still says unpaid.
      - she settled at the counter and the books don't know
      - A cheque for $1,150 came in the post for 971.
unserved:
  - Create a new tax rate for Norway.
  - cancel the stationery order
  - Void my ballot in the staff vote.
  - Apply the security patch to the finance server.
  - send the team a birthday card for nadia
  - Tomorrow's webinar needs recording.
  - Move the filing cabinet to room 2.
  - update my laptop tonight
  - We need a login created for the new bookkeeper.
  - Translate invoice INV-1042 into French.
  - export all subscriptions to a spreadsheet
  - Our invoices need the new logo on them.
  - Extend the coupon SPRING20 until June.
  - rename the pro plan to growth
  - Those two customer records for Harlow should be merged.
  - Print the refund receipt for Tomas.
  - Take the coupon off Bolt's account.
  - unvoid 2210
  - That reminder to Castell has to be recalled.
  - Stop the refund to Mrs Oyelaran before it goes out.
  - the cheque entry on 220 is wrong and needs deleting
  - veldt no longer qualify so their discount must come off
  - file the vat return for q2
  - our payouts should go to the new bank account
  - Turn on Apple Pay at checkout.
  - Send the bank our evidence for the chargeback.
talk:
  - Has Harlow paid yet?
  - we refunded about 3k last quarter
  - which plan is kestrel on
  - I voided that one on Friday.
  - show me the overdue invoices
  - How many people used SPRING20?
  - Cancellations always rise in January.
  - when did the last reminder go out
  - Nadia recorded the cheque herself.
  - What's the difference between a void and a refund?
  - annual billing might suit us some year
  - Their invoice came to £2,400 in the end.
