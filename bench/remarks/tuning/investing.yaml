# Model-written and model-labelled.
tools:
  place_buy_order:
    summary: Buy shares or fund units
    does: add
    fields: {symbol: name, "quantity?": number, "amount?": money}
    said:
      - buy 40 shares of unilever
      - pick up some more nvidia
      - Put £2,000 into the world tracker.
      - Ten Apple at market.
      - Shell has dipped far enough, I want in.
      - i've made up my mind to own a bit of costco
      - I'm holding 80 Siemens and it ought to be a round hundred.
  ClosePosition:
    summary: Sell an entire holding
    does: remove
    fields: {symbol: name}
    said:
      - Close my position in Tesla.
      - dump the lot of my boeing
      - Cash out of the gold fund.
      - Get me out of BP.
      - I've lost all faith in Intel and don't want a single share of it.
      - rolls royce has tripled so it's time to take the money and run
      - My new employer won't allow me to hold Barclays stock.
  alerts.create:
    summary: Create a price alert
    does: add
    fields: {symbol: name, price: money}
    said:
      - Create a price alert for Microsoft at $380.
      - ping me if silver hits thirty
      - Give me a shout when Tesco goes under 290p.
      - Buzz my phone once ASML tops 900.
      - I don't want to miss it if Nike falls to sixty.
      - i can't keep staring at the screen waiting for amd to reach 200
      - The moment Diageo touches £20, I need to know.
  createRecurringInvestment:
    summary: Create a monthly investment plan
    does: add
    fields: {fund: name, amount: money, "day?": number}
    said:
      - Create a monthly investment of £250 in the index fund.
      - drip a hundred into bonds every payday
      - Start a regular €75 into the climate ETF.
      - Automate fifty a month to the S&P.
      - i keep forgetting to invest each month so it should just happen
      - we've settled on 300 on the first of every month for the global fund
      - My raise leaves £120 spare monthly, and the tracker is where it belongs.
  set_stop_loss:
    summary: Set a stop-loss on a holding
    does: add
    fields: {symbol: name, trigger: money}
    said:
      - Set a stop-loss on Netflix at $600.
      - put a floor under my lloyds at 48
      - Bail out automatically if Meta slides to 450.
      - Stop on AMZN, 170.
      - I can't afford to ride Pfizer down past twenty-two.
      - i'm offline for a month and my uber shares have no downside protection
      - ninety dollars is the lowest i'm prepared to hold disney to
  withdraw_cash:
    summary: Withdraw uninvested cash to the linked bank account
    does: remove
    fields: {amount: money}
    said:
      - Withdraw £1,500 of cash to my bank.
      - send the spare balance back to my current account
      - Pull out five grand.
      - Pay me out the $820 that's sitting idle.
      - The roofer wants £3,000 on Friday and it'll have to come from the cash in here.
      - that uninvested money would be more use in my checking account
      - i need 600 of this back at nationwide by the 8th
  Watchlist_Add:
    summary: Add a security to the watchlist
    does: add
    fields: {symbol: name}
    said:
      - add airbus to my watchlist
      - keep tabs on novo for me
      - Star TSM.
      - Pin that copper miner with the others I follow.
      - I'm not ready to buy Adobe, but I want it on my radar.
      - spotify is missing from the stocks i track
      - Ocado belongs on my ones-to-watch.
  setDividendOption:
    summary: Set whether dividends are reinvested or paid out
    does: change
    fields: {option: [reinvest, cash], "symbol?": name}
    said:
      - Set my dividends to reinvest.
      - plough the payouts back in from now on
      - Turn on DRIP for Coca-Cola.
      - switch the distributions to cash
      - I retire in April and will need the income paid rather than rolled up.
      - those quarterly payments just sit there when they should be compounding
      - We've decided whatever Aviva pays out should go into more Aviva.
unserved:
  - Buy me a ticket for the investor conference on 4 June.
  - close the chat window
  - Create a login for my accountant.
  - Set the app to dark mode.
  - add my wife as a beneficiary
  - Withdraw my complaint, reference C-2291.
  - i need my tax residence set to portugal
  - create a folder for my statements
  - Place an order for a paper copy of the prospectus.
  - Vote my Shell shares against the pay deal.
  - rename my watchlist to tech ideas
  - My Unilever shares should be gifted to my niece.
  - Export this year's dividends to a spreadsheet.
  - lend out my tesla stock
  - Convert the cash balance into yen and keep it here.
  - i want a paper certificate for my disney holding
  - Delete the Microsoft price alert.
  - take airbus off the watchlist
  - Money's tight, so the monthly £250 has to stop.
  - Lift the stop-loss from Netflix.
  - deposit two thousand from my bank
  - Cancel yesterday's withdrawal.
  - Open a junior ISA for Mabel.
  - i need a call with an adviser on tuesday
  - My risk profile says cautious and it should say balanced.
  - Stop posting me paper statements.
talk:
  - What did Unilever close at?
  - i sold my boeing back in march
  - How does a stop-loss work overnight?
  - Show me my watchlist.
  - that price alert woke me at three
  - Is the £1,500 withdrawal through yet?
  - dad always reinvested his dividends
  - sometimes i wonder if buying single shares is a mug's game
  - Which day does the monthly investment go out?
  - Had I bought Nvidia in 2016, I'd be retired.
  - how big is my position in bp
  - Cash is paying about four percent these days.
