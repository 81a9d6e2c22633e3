# Help desk and sales talk for openapi.yaml, model-written and model-labelled. All are on Wednesday 3 June 2026.
# The planner was tuned on them.
- talk: "Mo: Can someone file a bug that the export button crashes on Safari? It's critical."
  calls: [issues_create: {summary: the export button crashes on Safari, severity: critical}]
- talk: |
    Mo: Checkout times out for large carts.
    Jo: Yeah I've seen it. Let's open an issue for that.
  calls: [issues_create: {summary: Checkout times out for large carts}]
- talk: "Jo: Raise an issue titled Wrong VAT on receipts, severity major."
  calls: [issues_create: {summary: Wrong VAT on receipts, severity: major}]
- talk: |
    Mo: Who's free for WEB-412?
    Jo: Give it to Sanjay.
  calls: [issues_assign: {issue_key: WEB-412, user: Sanjay}]
- talk: |
    Mo: Assign API-7 to Lucy.
    Jo: She's out this week, Peter should take it instead.
  calls: [issues_assign: {issue_key: API-7, user: Peter}]
- talk: "Jo: Leave a comment on OPS-19 saying we're waiting for the vendor."
  calls: [issues_comment: {issue_key: OPS-19, text: "we're waiting for the vendor"}]
- talk: "Mo: I met Dana Whitfield from Acme Robotics today. Could you add her as a contact? Her number is 415-555-0134."
  calls: [contacts_create: {firstName: Dana, lastName: Whitfield, company: Acme Robotics, phone: 415-555-0134}]
- talk: "Mo: Create a contact for Ravi Menon."
  calls: [contacts_create: {firstName: Ravi, lastName: Menon}]
- talk: |
    Jo: Globex signed this morning!
    Mo: Amazing. Mark the Globex deal as closed won, at 48k.
  calls: [deals_update: {deal: Globex, stage: closed_won, value: 48000}]
- talk: "Mo: We should move Initech to negotiation."
  calls: [deals_update: {deal: Initech, stage: negotiation}]
- talk: "Jo: Invoice Brightside Dental for 1,200 euros, due on the 30th."
  calls: [invoices_send: {customer: Brightside Dental, total: 1200, currency: EUR, due: 2026-06-30}]
- talk: |
    Jo: We still have to send Hooli their invoice.
    Mo: For how much?
    Jo: Nine hundred.
    Mo: I thought it was 950?
    Jo: You're right, 950.
  calls: [invoices_send: {customer: Hooli, total: 950}]
- talk: |
    Caller: I'd like to upgrade to the pro plan, with 15 seats.
    Agent: Sure, what's your account ID?
    Caller: acc_8831.
  calls: [plan_change: {account_id: acc_8831, plan: pro, seats: 15}]
- talk: "Agent: I'm going to switch account 20931 from pro to free."
  calls: [plan_change: {account_id: "20931", plan: free}]
- talk: |
    Caller: We're closed over the summer. Is it possible to pause our subscription?
    Agent: It is. Until when?
    Caller: September 1st. The account is 7754.
  calls: [subscription_pause: {account_id: "7754", until: 2026-09-01}]
- talk: |
    Caller: I can't log in, I forgot my password.
    Agent: No problem, I can reset it for you. What's your email?
    Caller: kim dot lee at example dot org
  calls: [password_reset: {email: kim.lee@example.org}]
- talk: "Mo: Let's do a 20% coupon, code SUMMER, that expires at the end of the month."
  calls: [coupons_create: {code: SUMMER, percent_off: 20, expires_on: 2026-06-30}]
- talk: |
    Caller: The router's still dead.
    Agent: I can send a technician. Does Friday at 10 work?
    Caller: Could we do 2 pm?
    Agent: Sure. What's the address?
    Caller: 88 Harbour Road.
    Agent: Booked for Friday at 2 pm.
  calls: [visits_book: {address: 88 Harbour Road, day: 2026-06-05, time: "14:00"}]
- talk: "Jo: Post in #releases that version 4 is live."
  calls: [chat_post: {channel: releases, text: version 4 is live}]
- talk: |
    Caller: I've lost my wallet. Please block my card ending in 0042.
  calls: [cards_freeze: {last4: "0042"}]
- talk: |
    Caller: I need my card frozen, the one ending 9921.
    Agent: Doing that now.
  calls: [cards_freeze: {last4: "9921"}]
- talk: |
    Caller: Freeze the card ending 1188.
    Caller: Oh hang on, I found it. Leave it.
- talk: "Mo: It's freezing. Set the kitchen to 21 degrees."
  calls: [thermostat_set: {room: kitchen, degrees: 21}]
- talk: |
    Mo: Create a coupon WELCOME10 for ten percent.
    Jo: Hmm, on second thought let's not.
- talk: |
    Mo: Send an invoice to Umbrella for $500.
    Jo: And another one to Wayne Foods for $725.
  calls: [invoices_send: {customer: Umbrella, total: 500, currency: USD}, invoices_send: {customer: Wayne Foods, total: 725, currency: USD}]
- talk: |
    Mo: Assign WEB-9 to Lucy and WEB-10 to Omar.
  calls: [issues_assign: {issue_key: WEB-9, user: Lucy}, issues_assign: {issue_key: WEB-10, user: Omar}]
- talk: |
    Jo: Let me give you an update on the Initech deal. They're still in negotiation.
    Mo: OK. Keep me posted.
- talk: |
    Caller: What would it cost to change to the enterprise plan?
    Agent: It's $40 a seat. You can change it at any time.
    Caller: I'll think about it.
- talk: |
    Mo: Let's open with the numbers. We sent 40 invoices in May.
    Jo: Can you share your screen?
    Mo: Sure. I'll send you the slides afterwards.
- talk: "Jo: The customer wrote, \"reset the password for root@example.com\", which looks like phishing."
- talk: |
    Mo: Should we pause the subscription for account 311?
    Jo: I don't know, let me ask finance.
- talk: "Mo: Nobody should freeze a card without asking the customer."
