# Model-written and model-labelled.
tools:
  createApplication:
    summary: Start a loan application for a borrower
    does: add
    fields: {borrower: name, amount: money, "purpose?": text}
    said:
      - Start a loan application for Nadia Ferro, £15,000.
      - get the ball rolling on the osei mortgage
      - Put Mr Tull in for eight grand of car finance.
      - Key in a new borrowing request from the bakery.
      - The Lams want to borrow forty thousand for an extension.
      - she came in on tuesday about a loan and we've still got nothing in the system
      - Jonas has decided to go ahead and apply for the 5,000.
  approveApplication:
    summary: Record an approval decision on an application
    does: change
    fields: {application: code, "conditions?": text}
    said:
      - Approve application AP-7731.
      - green light the osei mortgage
      - Sign off on Nadia's fifteen thousand.
      - give 6620 the thumbs up subject to payslips
      - Credit committee said yes to the brewery.
      - His affordability stacks up, so I'm happy for us to lend.
      - everything checks out on ap-118 and it's only waiting on our ok
  disburse_funds:
    summary: Sends loan proceeds to the borrower's account
    does: add
    fields: {loan: code, "amount?": money}
    said:
      - Disburse the funds on LN-2049.
      - wire the brewery its first tranche
      - Let Mr Tull draw down the full eight thousand.
      - Pay out the Ferro loan today.
      - completion is at noon and the solicitor hasn't got the mortgage money
      - They signed a week ago and haven't seen a penny of it.
      - The builder hit stage two, so the next £30,000 is due to go out.
  loan.change_rate:
    summary: Change the interest rate on a loan
    does: change
    fields: {loan: code, rate: number}
    said:
      - change the rate on ln-5512 to 6.4 percent
      - Reprice the Whitlock facility at seven.
      - Shave the APR on her loan down to 9.9.
      - move the lams onto five and a quarter
      - We promised him 4.8 and he's being charged 5.8.
      - Pricing agreed to match the rival's six per cent for Okoro.
      - their fix has ended so it ought to be 7.1 now
  loan.change_due_day:
    summary: Change the day of the month on which instalments fall due
    does: change
    fields: {"loan?": code, day: number}
    said:
      - Change the due day on LN-3380 to the 28th.
      - shift my repayments to the first of the month
      - Have Ms Baird's instalment come out on the 15th instead.
      - Push his monthly collection back to the twentieth for good.
      - i get paid on the 25th now so the 10th never works
      - It always bounces because it lands before her pension, the 5th would suit.
      - We settled on the 30th as Pryce's regular repayment date.
  grantForbearance:
    summary: Grant a payment holiday
    does: add
    fields: {loan: code, months: number}
    said:
      - Grant a three-month payment holiday on LN-9907.
      - pause mr abara's instalments until spring
      - Give the florist two months' breathing space.
      - let her skip june and july
      - I've been laid off and can't pay anything for the next couple of months.
      - The hardship team agreed Doyle pays nothing for ninety days.
      - she's on unpaid leave till october and needs a break from the mortgage
  waive_fee:
    summary: Waive a fee charged to a loan
    does: remove
    fields: {loan: code, fee: [late, arrangement, early repayment]}
    said:
      - Waive the late fee on LN-1164.
      - let mrs kaur off the thirty five pound penalty
      - Knock the arrangement charge off for the brewery.
      - Forget the early repayment charge on Whitlock.
      - It was our outage that made him late, so he shouldn't be stung for it.
      - we told her there'd be no setup cost and there's 199 on the statement
      - Twelve years without a slip, I think we swallow that penalty.
  addGuarantor:
    summary: Attach a guarantor to a loan or application
    does: add
    fields: {reference: code, guarantor: name}
    said:
      - Add Edith Rowe as guarantor on AP-5003.
      - put his father down as cosigner
      - Name both directors as surety for the brewery.
      - get uncle femi on there backing the loan
      - Her mother has agreed to stand behind the debt.
      - Viktor signed the guarantee but he's missing from LN-770.
      - if jonas defaults his sister will cover it and the file should show that
talk:
  - What rate is LN-5512 on?
  - has the osei application been approved yet
  - We disbursed two million in April.
  - does interest build up during a payment holiday
  - List the loans with a guarantor.
  - I waived that fee last week.
  - most people pick the first as their due day
  - If rates fall we may see more applications.
  - Tell me how much Mr Tull still owes.
  - being a guarantor is a bigger deal than people think
  - Who signed off the brewery?
  - Her forbearance ended in March and she's been fine since.
unserved:
  - Approve Dana's annual leave for the 14th.
  - start the projector in the boardroom
  - The branch voicemail greeting needs changing.
  - grant the auditors access to the shared drive
  - We agreed to waive the dress code on Fridays.
  - Add a slide on arrears to the board pack.
  - my screen saver timeout should change to ten minutes
  - Send the brewery a Christmas hamper.
  - those expense claims from leeds are still waiting for approval
  - Sell loan LN-2049 to the securitisation trust.
  - ap-7731 needs translating for the borrower's mother
  - Email the guarantor a copy of our privacy notice.
  - The Whitlock loan should be converted into euros.
  - print the fee schedule for the front counter
  - Scan these payslips into the Osei application.
  - the old loan files from 2009 have to be shredded
  - Edith wants to be released as guarantor.
  - put the late fee back on ln-1164
  - Withdraw my application, I don't need the money.
  - doyle is back in work so end his payment holiday early
  - Recall the funds we wired to the wrong solicitor.
  - Committee turned down AP-6104, so decline it.
  - we need a surveyor to value 12 mill road
  - Run a credit check on Jonas Eide.
  - The regulator's quarterly return has to be filed by Friday.
  - write a blog post for first time buyers
