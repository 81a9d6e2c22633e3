# Model-written and model-labelled.
tools:
  subscriptions_create:
    summary: Start a subscription for a customer
    does: add
    fields: {customer: name, plan: [basic, plus, premium], "start_date?": date}
    said:
      - Start a Plus subscription for Helena Voss.
      - I'd like to subscribe to the basic plan, please.
      - create a subscription for the dental practice from the first
      - Sign me up for the monthly box.
      - Get Mr Tanaka enrolled on Premium.
      - put my mum on the books as a new subscriber
      - I've enjoyed the free sample and I'm ready to become a paying customer.
      - The library has decided to take the magazine, starting in September.
      - It's £12 a month with no tie-in. >> Go on then, count me in.
      - new sub basic ortega
      - Start Noemi Farkas on Basic from 1 June.
      - can you set the chess club up with a premium membership
  subscriptions_cancel:
    summary: Cancel a subscription for good
    does: remove
    fields: {customer: name, "when?": [now, end_of_period], "reason?": text}
    said:
      - Cancel my subscription, please.
      - Can you cancel the Redfern account at the end of this period?
      - cancel mr doyle's membership today
      - I want to terminate my contract with you.
      - Wind up her plan, she's gone to a competitor.
      - unsubscribe me from the whole thing
      - I never use it and I'm done paying for it.
      - My father has passed away, so he won't be needing the paper any more.
      - we've decided not to carry on with you after march
      - look i've been on hold forever i just want out okay finished end it
      - Cancel Mr Ashdown's Plus for good, please.
      - I'd like to end my weekly magazine permanently.
  pauseSubscription:
    summary: Pause a subscription for a while
    does: remove
    fields: {customer: name, "until?": date}
    said:
      - Pause my subscription until 10 May.
      - Could you pause Ms Adair's plan for two months?
      - pause the deliveries for august
      - Put my membership on hold.
      - Freeze his account while he's in hospital.
      - i'd like to take a break from the boxes
      - We're abroad for six weeks and I don't want anything arriving while we're gone.
      - Money's tight, so I need to stop just until the new year.
      - She doesn't want to leave, she's only between houses. >> Then suspend it for a month.
      - hold till june
      - Pause my coffee until 18 September.
      - could you suspend mrs quill for three weeks
  resumeSubscription:
    summary: Resume a paused subscription
    does: add
    fields: {customer: name, "from?": date}
    said:
      - Resume my subscription from Monday.
      - Please unpause the Adair account.
      - resume deliveries for mr lindo
      - Take my membership off hold.
      - Switch her plan back on, would you?
      - let's pick up where i left off with the boxes
      - We're home from our travels and ready for the paper again.
      - He's out of hospital early and he's missing his coffee deliveries.
      - Your plan is frozen until July. >> Oh, I want it going again before that, this week really.
      - unfreeze me
      - Resume Mrs Quill from the 6th.
      - Please restart my paused Sunday paper.
  upgradePlan:
    summary: Move a customer to a higher plan
    does: add
    fields: {customer: name, "plan?": [plus, premium]}
    said:
      - Upgrade me to Premium.
      - Can you move Voss Design to a higher plan?
      - upgrade the school to plus
      - Bump us up a tier.
      - Give me the top package, the one with everything.
      - step her up to the bigger box
      - We've outgrown Basic, we hit the limit every week.
      - I can't stand the adverts and I'll gladly pay the extra to lose them.
      - there's five of us now so the small plan won't do
      - go premium
      - Move Noemi Farkas up to Plus.
      - i'd like the next tier up for our surgery
  downgradePlan:
    summary: Move a customer to a lower plan
    does: remove
    fields: {customer: name, "plan?": [basic, plus]}
    said:
      - Downgrade my account to Basic.
      - Please move Mr Tanaka to a lower plan.
      - downgrade redfern from premium to plus
      - Drop me down to the cheapest one.
      - Scale our package back a level.
      - knock us down to the smaller box
      - I want to stay, but I'm paying for a lot of features I never touch.
      - The children have left home, so the big plan is more than we need.
      - Basic would save you nine pounds a month. >> That'll do me, let's go with that.
      - cheaper tier please
      - Can you move the chess club down to Basic?
      - Put me on the tier below Premium.
  refundCharge:
    summary: Refunds a charge
    does: add
    fields: {customer: name, "amount?": money, "charge_date?": date}
    said:
      - Refund the £24 we took from Ms Adair on the 3rd.
      - Can I have a refund for last month?
      - refund mr doyle's renewal
      - Give her the money back for the missing box.
      - Reverse that second payment.
      - put the twelve quid back on his card
      - You've charged me twice this month.
      - We billed him after he'd left, so we owe him £36.
      - the box turned up mouldy and i don't see why i should be out of pocket
      - money back please
      - Refund Mr Ashdown the £21 from 2 April.
      - please pay back my february direct debit
  setBillingDay:
    summary: Change the day of the month a customer is billed
    does: change
    fields: {customer: name, day: number}
    said:
      - Change my billing day to the 28th.
      - Set the Ortega account to bill on the first.
      - move my payment date to the fifteenth
      - Take the money at the end of the month instead.
      - Shift her direct debit to the 5th.
      - have it come out on the twentieth from now on
      - I don't get paid until the 25th, so it needs to go out after that.
      - Their accounts team wants every charge to land on the 10th.
      - We collect on the 2nd at present. >> The 16th would be far easier for me.
      - bill day seventh
      - Change Mrs Quill's collection date to the 12th.
      - Would you bill me on the 3rd of each month?
talk:
  - When does my subscription renew?
  - what's the difference between plus and premium
  - Show me my last three payments.
  - I paused it last summer and that worked fine.
  - How do I cancel, if I ever want to?
  - tell me what plan i'm on
  - Premium is £21 a month or £210 a year.
  - My neighbour upgraded and says it's no different.
  - Check whether the refund has gone through.
  - if the price goes up again i might think about leaving
  - Maybe one day we'll need the bigger plan.
  - I'll do it myself in the app tonight.
  - I'd like to know how long a pause can last.
  - the coffee last month was gorgeous
  - List the customers who left in February.
  - Refunds take three to five working days.
  - She signed up on 9 January through the website.
  - give me the churn figure for this quarter
  - I'm not cancelling, I only have a question.
  - Would I lose my saved shows on Basic?
  - I'm looking for my customer number.
  - your colleague already gave me the money back
  - Everything's a subscription these days.
  - Why was I billed on the 2nd?
  - Read me the terms about notice periods.
  - is there a student rate
  - About a fifth of people who pause never come back.
  - His deliveries restarted on Monday as planned.
  - Thanks for holding, I've got your account up now.
  - find the account under voss
  - We've been with you for nearly eight years.
  - The 28th is our busiest billing day.
  - Can you explain this line on my bill?
  - i'm happy with it as it is
  - They downgraded when their funding ran out.
  - How many subscribers do we have in Ireland?
  - It's V for Victor, O, double S.
  - no that's everything thanks bye
  - I did wonder whether yearly would have been cheaper.
  - The box usually comes on a Thursday.
unserved:
  - Change my delivery address to 4 Linnet Close.
  - Charge Mr Doyle an extra £15 for the late return.
  - upgrade the firmware on my set top box
  - Please put my new card on the account.
  - Pause the advertising campaign for a week.
  - apply the discount code spring20
  - Erase all the personal data you hold on me.
  - Cancel the replacement remote I ordered.
  - Start a customer satisfaction survey for March.
  - cancel the engineer who's coming to fix my dish
  - Pause the call recording while I read out my card.
  - Could you resume the data import that stalled overnight?
  - Move my saved shows to my daughter's profile.
  - downgrade the app to the previous version
  - Change my login email to voss@example.com.
  - Please upgrade the office laptops to Windows 11.
  - Transfer my subscription into my wife's name.
  - export all the premium subscribers to a spreadsheet
  - Can you rename the Plus plan to Standard?
  - Print a receipt for the £24 charge on the 3rd.
  - add our purchase order number 7781 to every bill
  - I'd like the terms of my plan posted to me in large print.
  - Reverse the refund we gave Mr Doyle, it was a mistake.
  - take the 36 pounds we refunded back off his card
  - Stop Ms Adair's refund before it goes out.
  - Please withdraw my refund request, the box turned up.
  - Charge Redfern again for the month we refunded.
  - Reset my password, I'm locked out.
  - send my friend tess a referral link
  - Would you lodge a complaint about the courier?
  - Put a note on my boxes to leave them in the porch.
  - opt me out of marketing calls
