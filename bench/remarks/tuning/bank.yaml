# Model-written and model-labelled.
tools:
  lockCard:
    summary: Lock a debit or credit card
    does: remove
    fields: {"last_four?": code, "reason?": [lost, stolen, suspicious, other]}
    said:
      - Please lock my debit card.
      - lock the credit card that ends in 7723
      - Can you put a temporary lock on my daughter's card?
      - Suspend the Visa straight away.
      - put my plastic on ice for a bit
      - Make sure nobody can pay with the Mastercard.
      - Somebody snatched my handbag with all my cards in it.
      - There are payments on here from a country I've never been to.
      - i think i left it in the cash machine
      - Card gone, block.
      - Lock my Amex.
      - freeze the one ending 4410 please
  unlockCard:
    summary: Unlock a card that was locked
    does: add
    fields: {"last_four?": code}
    said:
      - Unlock the card ending 0958, please.
      - can you unblock my debit card
      - I'd like the lock taken off my credit card.
      - Thaw out the Visa for me.
      - switch my card back on
      - Lift the hold so she can use it at the till.
      - It's turned up, it was down the side of the sofa, so I want to use the card again.
      - Those payments were mine after all, there's no need for the block.
      - Your card is frozen at the moment. >> Well, I need it working.
      - reactivate 3361
      - Could you unlock the Mastercard?
      - unfreeze 7723
  transfers_create:
    summary: Transfer money to a person or account
    does: add
    fields: {to: name, amount: money, "date?": date, "reference?": text}
    said:
      - Transfer 250 pounds to my savings account.
      - send eighty euros to lucan with the reference tickets
      - I want to make a payment to my plumber on Friday.
      - Wire two thousand over to the solicitor.
      - ping mum twenty quid
      - Settle up with Esme for dinner, it's 34.50.
      - I owe my brother a hundred and he wants it today.
      - The builder's bill for 1,480 is due and I haven't paid it.
      - My son's stranded at college without a penny, fifty should see him through.
      - sixty to Zofia
      - Transfer £75 to Ottoline.
      - Send the electrician 310 on 2 May, please.
  standing_orders_create:
    summary: Set up a recurring payment
    does: add
    fields: {payee: name, amount: money, frequency: [weekly, monthly, yearly], "first_date?": date}
    said:
      - Set up a standing order of 875 a month to my landlord.
      - create a recurring payment to the cleaner forty pounds weekly
      - Can I start a regular payment into my savings?
      - Put the nursery fees on autopay from September.
      - have a tenner go to my grandson every week
      - Sweep 200 into the holiday pot each payday.
      - I'm sick of paying the rent by hand every month.
      - The piano teacher wants her 90 on the first of each month from now on.
      - We've decided to give the hospice fifteen pounds monthly.
      - so it's the allotment, um, thirty a year, just so it goes by itself
      - Set up £40 a month to Oxfam.
      - start a weekly fifteen pounds to noah
  standing_orders_cancel:
    summary: Cancel a recurring payment
    does: remove
    fields: {payee: name}
    said:
      - Cancel my standing order to Riverside Gym.
      - stop the monthly payment to the storage company
      - Could you end the recurring transfer to my savings?
      - Knock that direct debit on the head.
      - turn off autopay for the magazine
      - Bin the weekly one to the window cleaner.
      - I've moved out, so Mr Pell shouldn't be getting rent from me any more.
      - That club is still taking twelve pounds a month and I left in March.
      - The loan from my aunt is paid off, so last month's was the final instalment.
      - no more tennis subs
      - Cancel the monthly £28 to Safestore.
      - Please stop my standing order for the rent.
  raiseLimit:
    summary: Raise the spending limit on a card
    does: add
    fields: {"new_limit?": money, "last_four?": code}
    said:
      - Raise my credit limit to 5,000.
      - can you increase the daily limit on my card
      - I'd like a higher limit on the one ending 2204.
      - Bump the ceiling up by a grand.
      - give me a bit more headroom on the visa
      - Extend my line of credit to eight thousand dollars.
      - The sofa costs 2,300 and my card only lets me spend 2,000.
      - I keep maxing out halfway through the month, the limit's just too low.
      - You're eligible for up to six thousand. >> I'll take that.
      - Limit up, please.
      - Raise the Visa to £4,500.
      - Can you increase the cap on 2204 to three thousand?
  lowerLimit:
    summary: Lower the spending limit on a card
    does: remove
    fields: {"new_limit?": money, "last_four?": code}
    said:
      - Lower my card limit to 1,000 pounds.
      - please reduce the daily spending limit
      - Can you decrease the limit on the card ending 6615?
      - Slash my credit line in half.
      - rein in what my son's card can spend
      - Tighten the cap to three hundred.
      - Nine thousand is far more credit than I trust myself with.
      - The mortgage broker says my limit needs to be smaller.
      - i don't want to be able to spend over fifty a day any more
      - limit down to 500
      - Lower my Amex to £800.
      - bring the ceiling on 6615 down to two hundred
talk:
  - What's my balance?
  - did the rent go out this month
  - Read me the last five transactions.
  - Tell me what the limit is on my credit card.
  - list my standing orders
  - I'd like to know if my card is still locked.
  - Check whether Lucan got the money.
  - give me the sort code for the savings account
  - I'm looking for a payment of about forty pounds from last June.
  - Can you explain this fee to me?
  - How much does it cost to wire money abroad?
  - I transferred 300 on the 6th.
  - we unlocked it for you yesterday afternoon
  - My wife cancelled the gym payment in the branch.
  - The limit was raised two years ago.
  - esme paid me back already
  - My neighbour had his card cloned once, poor man.
  - The lady I spoke to before said transfers are instant.
  - Your next statement is dated 18 July.
  - the savings account pays three point one percent
  - You have 1,942 pounds available.
  - I think credit cards are a bit of a trap.
  - the new app is much nicer
  - Standing orders have always seemed safer to me than direct debits.
  - If I get the bonus I may put some of it away.
  - suppose i lost it abroad what would happen
  - Some day I'll get round to saving properly.
  - I'll leave the question of the limit until after Christmas.
  - How do I lock the card in the app?
  - is it possible to pay someone at the weekend
  - I'll pay the plumber in cash when he comes.
  - no it's fine i can do the transfer myself
  - Please don't block anything, that purchase was me.
  - The monthly payment to Mum should carry on as usual.
  - Can you confirm your date of birth?
  - calls are recorded for training
  - Hang on while I find my glasses.
  - I've been with you for thirty years.
  - lovely that's all i needed
  - Is it raining where you are too?
unserved:
  - Reverse the transfer I made this morning.
  - cancel my travel insurance
  - Raise a complaint about the branch in Derby.
  - Unlock my online banking login.
  - Set up a joint account for me and my partner.
  - send me a new chequebook
  - I'd like to change my PIN.
  - Put my married name on the account.
  - Lock my savings into the two-year fixed rate.
  - unlock the safe deposit box for me on tuesday
  - Transfer me to someone in the mortgage team.
  - Could you set up fingerprint sign-in on the app?
  - Cancel my chequebook order from the 14th.
  - raise a dispute over the 89 pounds from skyfare
  - Lower the interest rate on my loan, please.
  - Block the marketing texts you keep sending me.
  - Add the card ending 7723 to Apple Pay.
  - rename my visa to holiday card
  - I'd like a printed receipt for the £1,480 transfer.
  - Export my standing orders as a PDF.
  - can you put a photo of my dog on my debit card
  - Post me a replacement Mastercard, the chip has cracked.
  - Claw back the £250 I sent to Lucan yesterday.
  - recall the wire to the solicitor it had the wrong sort code
  - Refund the twelve pounds that the club's direct debit took in April.
  - Please undo that payment to Zofia.
  - withdraw my application for a higher limit
  - Change my address to 18 Orchard Row from 1 August.
  - order 400 euros in cash for collection on friday
  - Would you switch me to paperless statements?
  - Close my ISA.
  - I need a letter proving my balance for the embassy.
