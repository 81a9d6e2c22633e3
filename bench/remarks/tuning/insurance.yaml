# Model-written and model-labelled.
tools:
  claims_open:
    summary: Opens a first notice of loss against a policy
    does: add
    fields: {"policy_number?": code, "loss_date?": date, description: text}
    said:
      - Open a claim on policy HM-44102 for storm damage.
      - put in for the stolen bike on mrs adeyemi's cover
      - Get the Brannock kitchen fire logged as a loss.
      - Could you write up an FNOL for that rear-end shunt?
      - A pipe burst at the Hallorans' on 3 March and they want us to pay for the ceiling.
      - he rang about the break in last week and there's still nothing on file
      - Hail smashed her conservatory, so she'll be claiming.
  claims_assign_adjuster:
    summary: Assign a loss adjuster to a claim
    does: change
    fields: {claim: code, adjuster: name}
    said:
      - Assign Petra Voss as adjuster on CL-9031.
      - hand the warehouse flood to dominic
      - Put Ikram on the subsidence case.
      - Let's have Lowell take over 7714.
      - nobody is handling the bakery loss and rosa has room for it
      - We agreed the marine one is Gustav's from now on.
      - CL-2280 is too big for a trainee, it needs Maeve.
  setReserve:
    summary: Set the amount reserved for a claim
    does: change
    fields: {claim: code, amount: money}
    said:
      - Set the reserve on CL-5518 to £42,000.
      - bump what we're holding for the whiplash case to nine thousand
      - Earmark sixty grand against the roof collapse.
      - Bring the provision on Okafor down to 3,500.
      - the surgeon's report means we should be carrying eighty thousand on that file
      - Ten thousand is nowhere near enough put by for the garage, it has to be thirty.
      - Our expected payout on 6602 is now $18,400 and the books should say so.
  issueSettlement:
    summary: Pays an agreed settlement to the claimant
    does: add
    fields: {claim: code, amount: money}
    said:
      - Issue a settlement of £2,150 on CL-3307.
      - pay mr lindo out for his written off van
      - Release the 900 we agreed for the carpets.
      - Square up with the Duforts, four thousand in full and final.
      - She signed the acceptance on Monday and is still waiting for her money.
      - we've admitted liability so the cyclist gets his twelve hundred
      - The jeweller took our offer, so all that's left is the cheque.
  Policy.AddDriver:
    summary: Add a named driver to a motor policy
    does: add
    fields: {"policy?": code, driver: name, "from?": date}
    said:
      - add callum reeve as a named driver on mt-8820
      - Stick my wife on the car insurance.
      - Get Anouk covered to drive the Skoda from Saturday.
      - put the au pair down for the volvo too
      - My son passed his test and he'll be using my car.
      - Tariq is sharing the driving next week and he isn't insured on it.
      - the certificate only names me and it should have helen as well
  Policy.SetExcess:
    summary: Set the voluntary excess
    does: change
    fields: {"policy?": code, excess: money}
    said:
      - Set the excess on HM-1276 to £500.
      - knock my deductible down to two fifty
      - Make it so I cover the first thousand of any loss.
      - take the voluntary bit up to 400 for mr chen
      - I could never find £750 up front, £200 is my limit.
      - She's gone for the cheaper option with the $1,500 deductible.
      - the schedule shows a hundred excess but we agreed three hundred
  cancel_policy:
    summary: Cancel a policy mid-term
    does: remove
    fields: {policy: code, "effective?": date}
    said:
      - Cancel policy TR-6054 from 1 August.
      - end the cover on the caravan
      - Take us off risk for the Peploe shop at midnight.
      - scrap my contents insurance
      - I've sold the boat, so there's no point insuring it any longer.
      - Mrs Iqbal has gone to a competitor and wants out as of Friday.
      - underwriting decided we can't keep covering that nightclub
  flag_for_siu:
    summary: Refer a claim to the special investigations unit
    does: change
    fields: {claim: code, "reason?": text}
    said:
      - Refer CL-8845 to special investigations.
      - send the lost rolex over to the fraud team
      - Have SIU dig into the Marchetti fire.
      - Red-flag that third phone theft as suspicious.
      - those receipts are dated after the burglary and the investigators should see them
      - Same witness in four crashes, this is one for counter-fraud.
      - We all think 4190 was staged and it needs a proper probe.
talk:
  - What's the reserve on CL-5518?
  - who is the adjuster for the bakery
  - We settled that one back in February.
  - does a named driver earn a no claims bonus
  - Show me the policies cancelled last quarter.
  - A higher excess usually means a lower premium.
  - siu cleared the marchetti fire in the end
  - I wonder whether storm claims will keep climbing.
  - How long does a settlement take to arrive?
  - gustav opened forty claims in one day once
  - Check whether Callum is on MT-8820.
  - Don't cancel anything, I'm only comparing prices.
unserved:
  - Open a support ticket about the broken scanner.
  - assign a desk to the new actuary
  - Set the meeting room thermostat to 20.
  - Petra needs a new staff pass issuing.
  - add lowell to the christmas lunch list
  - Cancel our subscription to Insurance Times.
  - we agreed to refer the toner dispute to procurement
  - The window cleaner still hasn't been paid for May.
  - my out of office should be set until the ninth
  - Translate policy HM-44102 into Polish.
  - these photos need attaching to cl-9031
  - I've moved, so the address on my policy should be 8 Weir Lane.
  - Print the Brannock claim file for counsel.
  - mrs iqbal wants her certificate posted out again
  - Merge CL-3307 and CL-3308, they're duplicates.
  - The adjusters' handbook needs a new chapter on floods.
  - Reinstate TR-6054, he's paid the arrears.
  - my ex shouldn't be a named driver any more
  - Claw back the settlement we sent Mr Lindo.
  - pull the rolex case back from the fraud team it was genuine
  - She found the ring and wants to withdraw her claim.
  - The caravan cover was ended by mistake and has to come back.
  - file the solvency return by the thirtieth
  - Our brokers need a webinar on the new wording.
  - Draft a leaflet about frozen pipes.
  - the broker commission rate goes to twelve percent in january
