# Model-written and model-labelled.
tools:
  payrolls.submit:
    summary: Submit a pay run for processing
    does: add
    fields: {period: text}
    said:
      - Submit the pay run for October.
      - run payroll
      - Push this month's wages through.
      - send off the fortnightly pay
      - The figures are all checked and people need paying on Friday.
      - cutoff is at five and june still hasn't gone in
      - Finance signed off, so salaries can go.
  update_compensation:
    summary: Update an employee's salary
    does: change
    fields: {employee: name, salary: money, "effective?": date}
    said:
      - Update Rosa's salary to £48,000.
      - bump kwame up to 60k from april
      - Give Linnea a four percent rise.
      - Put the apprentice on 24,000 a year.
      - Dev's promotion came with 72k and he's still on the old figure.
      - we agreed mina's base goes up by three thousand
      - Hal's pay is below the band and should be 39,500.
  addBonus:
    summary: Add a one-time bonus to the next paycheck
    does: add
    fields: {employee: name, amount: money}
    said:
      - Add a $500 bonus for Theo.
      - slip an extra grand into priya's next pay
      - Reward Jonas with a one-off 250.
      - Top up Ada's cheque with the referral award.
      - Carla hit her target, which earns her £2,000 this month.
      - we promised the night lead a one time thank you of 300
      - Emeka's signing money is due with his first pay.
  update_bank_account:
    summary: Changes where an employee's pay is deposited
    does: change
    fields: {employee: name, account: code}
    said:
      - change the bank account for rosa's pay to 40318822
      - send my wages to my monzo from now on
      - Swap Theo's direct deposit to the new details.
      - Point Hal's salary at the joint account.
      - I've switched banks and the old account shuts on the 20th.
      - mina's pay bounced because the number should end in 7731
      - Jonas wants to be paid into his credit union instead.
  CreateDeduction:
    summary: Create a recurring deduction from pay
    does: add
    fields: {employee: name, amount: money, reason: text}
    said:
      - Create a recurring deduction of £40 for Ada's bike.
      - dock 15 a month from kwame for union dues
      - Start withholding $200 a paycheck for the loan.
      - Take the gym fee out of my wages each month.
      - A court order says 120 a month has to come out of Neil's pay.
      - linnea joined the dental plan and her share is 18 per period
      - Dev's repaying the advance at fifty a month through his salary.
  timesheets.approve:
    summary: Approve a timesheet
    does: change
    fields: {employee: name, "week?": date}
    said:
      - approve emeka's timesheet for last week
      - sign off on carla's hours
      - OK the time that the temps logged.
      - Wave through Pia's week of 6 May.
      - Neil's hours look right to me and they're only waiting on my yes.
      - her overtime sheet is still pending and i'm happy with it
      - I've checked Omar's 38 hours and have no objection.
  terminate_employee:
    summary: End an employee's employment and take them off payroll
    does: remove
    fields: {employee: name, last_day: date}
    said:
      - terminate boris's employment as of 30 june
      - take wendy off the books
      - Process Luc as a leaver.
      - Offboard the seasonal packer on Friday.
      - Ingrid resigned and her last day is the 14th.
      - he left in march and we're somehow still paying him
      - Gus retires at the end of the month.
  reimbursements.add:
    summary: Reimburse an expense through payroll
    does: add
    fields: {employee: name, amount: money}
    said:
      - Reimburse Priya's £62 expense through payroll.
      - pay theo back for the printer ink
      - square up with ada for the client lunch
      - cover the 140 that hal laid out
      - Rosa bought the team's cables with her own money.
      - i'm still 85 quid out of pocket from the conference
      - We owe Jonas for the postage he paid, $19.
unserved:
  - Submit our bid for the council tender.
  - update the fire drill poster
  - add theo to the football chat
  - approve the pull request from dev
  - create a job advert for a payroll clerk
  - The lease on the Bristol office has to be terminated.
  - Change the door code to 4471.
  - run the dishwasher in the staff kitchen
  - The new brochure design needs my approval put on it.
  - Print Emeka's timesheet.
  - export the october pay run to xero
  - Rosa has moved and her home address needs changing.
  - Rename the bike deduction to Cycle Scheme.
  - make a chart of salaries by team
  - Hal's surname is spelt wrong on his record.
  - Email the bonus list to the auditors.
  - Cancel the pay run we just submitted.
  - ada's bike is paid off so the deduction should stop
  - Reject Carla's timesheet.
  - Wendy's coming back and has to be rehired.
  - withdraw my approval of neil's hours
  - Delete the reimbursement queued for Priya.
  - Issue everyone's P60s.
  - kwame needs a letter for his mortgage lender
  - Book me three days' holiday from the 8th.
  - We have to register as an employer in Ohio.
talk:
  - When is the next pay run?
  - theo got a bonus last christmas
  - What's Rosa's salary now?
  - I approved those on Monday.
  - list the deductions on my payslip
  - Which bank account do you have for Hal?
  - Boris was terminated years ago.
  - how long do reimbursements take
  - Salaries are two thirds of our costs.
  - I wonder whether bonuses really motivate anyone.
  - payroll went smoothly for once
  - show me the timesheets that are still pending
