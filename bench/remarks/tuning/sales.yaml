# Model-written and model-labelled.
tools:
  contacts_create:
    summary: Creates a contact
    does: add
    fields: {name: name, "email?": email, "company?": name}
    said:
      - Create a contact for Beatriz Lomax at Harrow Tiles.
      - add owen pryce as a new contact his email is owen@example.com
      - Can you save her details as a contact?
      - Get that guy from the trade show into the CRM.
      - stick their cfo in the address book
      - Put a new lead in Salesforce, name of Sunil Rao.
      - There's a new buyer at Kestrel Foods, Ada Whitlock, and we've no record of her.
      - I came away with a card from their IT head, who we should have on file.
      - He isn't in the system yet and he ought to be.
      - new person, Greta Moll, Finch Labs
      - Create a record for Ingrid Sole, buyer at Tamar Marine.
      - can you add dev kapoor from the expo he's dev@example.com
  contacts_update:
    summary: Updates a contact's details
    does: change
    fields: {name: name, "email?": email, "job_title?": text, "phone?": code}
    said:
      - Update Owen's email to o.pryce@example.com.
      - change ada's job title to head of purchasing
      - Could you edit the phone number on Sunil's record?
      - Fix the spelling of her surname, it's got two Ls.
      - swap his landline for his mobile
      - Overwrite what we've got for Greta with the details in her signature.
      - Beatriz has been made managing director, so her card's out of date.
      - Mail to Jonas bounces because he's jonas.k@example.com these days.
      - She goes by her married name now, Carla Denholm.
      - Tariq, new extension, 4417.
      - Update Ingrid's mobile to 07700 900318.
      - Please change Dev Kapoor to Chief Operating Officer.
  deals_create:
    summary: Creates a deal in the pipeline
    does: add
    fields: {company: name, "value?": money, "close_date?": date}
    said:
      - Create a deal for Northgate Dental worth 24,000.
      - add a new deal for the marlow renewal closing end of june
      - Please start a deal for this account.
      - Open an opp for Finch Labs.
      - let's get the brewery on the board at about fifty k
      - Log a fresh opportunity for the upsell.
      - Kestrel are interested in forty more seats, and that's not in the pipeline yet.
      - The council has budget and a deadline, so it's real enough to start tracking.
      - we've got a live one at pinewood schools roughly eight grand
      - New opp, Orchard Gyms.
      - Create an opportunity for Tamar Marine at £31,000.
      - put the ashby vets expansion in the pipeline closing 30 november
  deals_update:
    summary: Updates a deal
    does: change
    fields: {deal: name, "stage?": [qualified, proposal, negotiation, won, lost], "value?": money, "close_date?": date}
    said:
      - Move the Harrow Tiles deal to negotiation.
      - update the value on northgate to thirty thousand
      - Change the close date on that deal to 15 October.
      - Flip Marlow to closed won.
      - slip the brewery into next quarter
      - Knock the Pinewood opportunity down to six and a half.
      - Finch Labs signed this morning!
      - Orchard have gone with a competitor, so that one's lost.
      - It's showing as twenty k but it's really more like thirty-five now.
      - so kestrel is uh it's past qualified really it's proposal stage so yeah change that
      - Could you update Tamar Marine to proposal?
      - Set the Ashby renewal to 18,500.
  sendQuote:
    summary: Send a quote to a customer
    does: add
    fields: {customer: name, "amount?": money, "valid_until?": date}
    said:
      - Send Ada a quote for 9,600.
      - can you email the quote to northgate valid until the 31st
      - Please quote them for the annual plan.
      - Get an estimate over to the brewery.
      - ping our pricing across to sunil
      - Price it up at twelve grand and let Marlow have it.
      - They can't raise a purchase order until they have our figure in writing.
      - Greta's expecting a formal price from us today.
      - The quote for Pinewood is ready. >> Good, off it goes.
      - quote harrow 4k
      - Send Ingrid our price of £7,200, good until the 20th.
      - i'd like an estimate emailed to ashby vets
  withdrawQuote:
    summary: Withdraw a quote that was sent
    does: remove
    fields: {quote_number: code, "reason?": text}
    said:
      - Withdraw quote Q-2281.
      - cancel the quote we sent to orchard gyms
      - Could you retract yesterday's quote?
      - Take that offer off the table.
      - yank the estimate before they sign it
      - Void Q-1904, the discount's wrong.
      - We can't honour the price we gave Marlow any more.
      - That quote went out with a zero missing and they mustn't be able to accept it.
      - They've had two quotes from us and only the newer one should stand.
      - Q-770, rescind.
      - Withdraw Q-3046, please.
      - Can you retract the pricing we sent Tamar on Monday?
  createFollowUp:
    summary: Create a follow-up task
    does: add
    fields: {subject: text, "due?": date, "owner?": name}
    said:
      - Create a follow-up to call Beatriz on Tuesday.
      - add a task for lena to prepare the case study
      - Set me a task to check in with Finch in two weeks.
      - Put chasing the NDA on my plate for tomorrow.
      - make a note to circle back with the council after easter
      - Somebody needs to find out who holds the budget over there.
      - I promised Owen some references by Friday and I can't let that slip.
      - Remember we have to fill in their security questionnaire.
      - it's down to marek to get the samples to them before the 12th
      - Next step, ring Tariq.
      - Create a reminder for Lena to ring Ingrid on the 9th.
      - add a to do to chase dev about the trial
talk:
  - What stage is the Northgate deal at?
  - do we have an email for their cfo
  - Show me everything closing this month.
  - Bring up the last quote we sent to Marlow.
  - tell me what follow ups i have today
  - I want to know who spoke to Kestrel last.
  - Find all our contacts in Bristol.
  - check whether ada opened the quote
  - Give me the pipeline total by rep.
  - I'm curious how many deals we lost on price.
  - Walk me through the Pinewood account.
  - I added Greta after the webinar.
  - the quote went out on the third for nine thousand six hundred
  - Lena updated all her deals on Friday.
  - We withdrew that offer back in the spring.
  - i called owen and we had a nice chat
  - Sunil said their office is being repainted.
  - The competition quotes everything in dollars.
  - Our average deal was 14,200 last year.
  - their financial year ends in april
  - Cold calling is a waste of time if you ask me.
  - She's a tough negotiator, but fair.
  - the pipeline looks healthier than it did
  - If they ever open a second site there could be a deal in it.
  - Suppose we'd quoted lower, would it have mattered?
  - eventually it'd be nice to break into the nordics
  - Let's not touch the forecast until we've heard more.
  - How do I import contacts from a spreadsheet?
  - what's the difference between a lead and a contact
  - I'll fix his number myself, I've got the record open.
  - i'll hand her the quote in person don't worry about it
  - Hold off on sending anything to the brewery.
  - The close date we've got is still right.
  - There's nothing to follow up on that one.
  - marek never forgets a customer's birthday
  - Great work on that pitch, everyone.
  - Is it my line or are you breaking up?
  - did anyone watch the match
  - I've got a hard stop at four.
  - The coffee at their place is terrible.
unserved:
  - Delete Jonas from our contacts, he's asked to be forgotten.
  - get rid of the test deal i made
  - Remove that follow-up task from Lena's list.
  - Send Finch Labs their first invoice.
  - Create a dashboard for the regional numbers.
  - update my commission rate to eight percent
  - Merge the two Harrow company records.
  - Put my client lunch through expenses, it was 74 pounds.
  - Create a landing page for the spring webinar.
  - update the crm app on my phone
  - Send Ada a bottle of champagne, up to £60.
  - Could you withdraw our stand from the Leeds trade show?
  - Create a Slack channel for the northern team.
  - change my email signature to say senior account manager
  - Withdraw £200 from petty cash.
  - Please send the demo unit back to the factory.
  - Export all our Bristol contacts to a spreadsheet.
  - print quote q-2281 for the file
  - Can you merge the two Owen Pryce contacts?
  - Translate the Marlow quote into German.
  - share the northgate deal with finance read only
  - I'd like the signed NDA attached to the Finch Labs deal.
  - Delete the Orchard Gyms deal permanently.
  - erase sunil rao from the crm
  - Cancel the follow-up to call Beatriz on Tuesday.
  - Please purge every contact we imported on 3 May.
  - Scrap Marek's task about the samples.
  - Book me a hotel in Manchester for the 12th.
  - run a credit check on kestrel foods
  - Would you order 500 more business cards?
  - Launch the LinkedIn ad campaign with a £900 budget.
  - give lena admin rights in salesforce
