# Model-written and model-labelled.
tools:
  submit_meter_reading:
    summary: Submit a meter reading
    does: add
    fields: {"account?": code, reading: number, "fuel?": [gas, electricity, water]}
    said:
      - Submit a gas meter reading of 04417.
      - put 28190 in for the electric
      - Log Mrs Tran's water at 733.
      - Take down these numbers off the dial, 5 1 2 0 8.
      - your estimate is way off the meter actually says 6602
      - The tenant has just read it and got 19,455.
      - i'm under the stairs now and it shows 30871
  startService:
    summary: Start supply at an address for a new occupant
    does: add
    fields: {customer: name, address: text, date: date}
    said:
      - Start service for Ben Achebe at 4 Fell Road on 1 June.
      - get the power put in my name at the new flat
      - Open up a gas account for the Riveras from Saturday.
      - hook us up at 19 canal street
      - We get the keys on the 12th and we'll need water and electric.
      - A new tenant has taken unit 6 and she'll be the bill payer.
      - i've just moved in and the letters still say the occupier
  outages.report:
    summary: Report a loss of supply
    does: add
    fields: {address: text, "since?": time}
    said:
      - report an outage at 30 birch avenue
      - Log a power cut for Sandy Lane.
      - Tell the control room that Holt village is off supply.
      - Call in the blackout on our estate.
      - nothing has come out of the taps since six
      - The whole street has just gone dark.
      - Mr Egan is on the phone with no gas, and next door is the same.
  billing.set_direct_debit:
    summary: Set the monthly direct debit amount
    does: change
    fields: {"account?": code, amount: money}
    said:
      - Set my direct debit to £120.
      - drop what i pay each month to ninety
      - Nudge Mrs Tran's monthly up to 145.
      - make the regular payment an even hundred
      - I'm hundreds in credit, so eighty a month is plenty.
      - The review says account 6631 should be paying £160.
      - two hundred a month is too steep and we agreed on 150
  billing.refund_credit:
    summary: Refund a credit balance
    does: add
    fields: {"account?": code, "amount?": money}
    said:
      - Refund the credit on account 40982.
      - send my overpayment back to my bank
      - Pay Mr Egan the £212 he's ahead by.
      - Cash out the surplus for the Riveras.
      - you're sitting on three hundred pounds of mine and i want it
      - Her final bill left her £64 up and she hasn't had it.
      - He paid twice in May and needs one lot returned.
  switchTariff:
    summary: Switch an account to another tariff
    does: change
    fields: {"account?": code, tariff: name}
    said:
      - switch my tariff to the two year fix
      - Move the bakery onto Economy 7.
      - Put us on the green plan.
      - lock in the fixed rate for mrs oduya
      - We charge the car overnight now, so the EV rate is the one for us.
      - He's been through the options and wants Tracker.
      - i'm sick of variable prices and that twelve month fix looks right
  ScheduleMeterInstall:
    summary: Schedule a smart meter installation
    does: add
    fields: {address: text, "date?": date}
    said:
      - Schedule a smart meter installation at 8 Dyer Street.
      - get one of those smart ones fitted
      - Swap out Mr Pell's old dial meter on the 23rd.
      - Book the fitter to upgrade our meters.
      - i'm fed up of reading it myself and want the kind that sends its own
      - The meter at the chapel is past its certified life and due for replacement.
      - She's said yes to going smart and is home on Fridays.
  add_priority_register:
    summary: Add a customer to the priority services register
    does: add
    fields: {customer: name, need: text}
    said:
      - Add Elsie Cole to the priority services register.
      - flag my dad as vulnerable
      - Put the Haddads on the list for extra help in a cut.
      - mark number 12 as medically dependent on power
      - My wife has just started home dialysis and we can't be left without supply.
      - He's ninety, blind and lives alone, and we have no note of it.
      - there's a newborn in the house so they qualify for priority support
talk:
  - What was my last meter reading?
  - when will the outage be over
  - We switched tariff in the spring.
  - how much is my direct debit
  - Check if Elsie is on the priority register.
  - The refund came through on Friday.
  - are smart meters really more accurate
  - Service started there on 1 June.
  - Gas was half this price five years ago.
  - i keep wondering whether fixing was wise
  - Compare my usage with last winter.
  - That storm knocked out 4,000 homes.
unserved:
  - Submit my expenses for October.
  - start the dishwasher in the staff kitchen
  - That abusive tweet needs reporting.
  - set the hold music to something calmer
  - Ben should be refunded for the team lunch.
  - switch my keyboard layout to french
  - We have to schedule interviews for the analyst job.
  - add elsie to the book club chat
  - The training video should start from the beginning.
  - Export my meter readings as a spreadsheet.
  - the green tariff needs a catchier name
  - Write a press statement about last week's outage.
  - my bills should come in braille
  - Print the priority register for the storm room.
  - The meter cupboard could do with a coat of paint.
  - translate the direct debit guarantee into welsh
  - We're moving out on the 30th, so end our supply.
  - cancel the smart meter appointment
  - Take Elsie off the priority register.
  - that reading i sent was nonsense so delete it
  - The refund went to the wrong person and has to be recalled.
  - Withdraw my outage report, it was only a fuse.
  - the trees by the pylon need cutting back
  - Send me a free water-saving shower head.
  - We agreed to buy forward another 50 MW for winter.
  - order more hi vis jackets for the depot
