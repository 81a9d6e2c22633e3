# Model-written and model-labelled.
tools:
  publishListing:
    summary: Publish a property to let
    does: add
    fields: {property: text, "rent?": money, "available_from?": date}
    said:
      - Publish the listing for 14 Alder Row at £1,250 a month.
      - Can you list the Quayside flat as available from June?
      - publish the two bed on mill lane
      - Get the cottage up on Rightmove.
      - Let's put the studio back on the market.
      - start advertising the room over the bakery
      - The photos are in and the landlord's happy, so Fern Court can go live.
      - Number 8 will be empty from the 1st and we need to find someone for it.
      - mrs kaplan wants her bungalow out there where people can see it by the weekend
      - advertise flat 3b
      - Publish 6 Cedar Wharf at £1,475, free from 1 October.
      - can you advertise the maisonette on bell street
  listings_withdraw:
    summary: Withdraws a listing
    does: remove
    fields: {property: text, "reason?": text}
    said:
      - Withdraw the listing for Alder Row.
      - Please unpublish the Mill Lane flat.
      - remove the advert for the studio
      - Take the cottage off the market.
      - Pull Fern Court from the portals.
      - stop marketing the basement flat
      - The owner has decided to sell, so we shouldn't be advertising it to let.
      - Quayside went last week and I'm sick of getting calls from the ad.
      - The bungalow is still showing online. >> That needs to come down.
      - delist 3b
      - Withdraw 31 Tanner's Yard from the website.
      - please take the penthouse ad down
  scheduleViewing:
    summary: Schedule a viewing for an applicant
    does: add
    fields: {property: text, applicant: name, "date?": date, "time?": time}
    said:
      - Schedule a viewing of Alder Row for Ms Thackeray on Tuesday at four.
      - Book Mr Iqbal in to view the studio.
      - arrange a viewing at mill lane for saturday morning
      - Fix up for the two nurses to have a look round tomorrow.
      - Slot the Brennans in for a tour of the cottage.
      - set up a walk through for that student and her dad
      - I've seen the flat on your website and I'd love to come and see it on Thursday.
      - There's a couple down from Glasgow who want to get inside Fern Court before they go home.
      - He's keen on the bungalow and free at noon. >> Noon it is, then.
      - viewing quayside friday ten patel
      - Schedule Dr Osei to see the loft on the 17th at five.
      - Could you book the Marchettis a look round Cedar Wharf?
  moveViewing:
    summary: Move a viewing to a new time
    does: change
    fields: {applicant: name, "new_date?": date, "new_time?": time}
    said:
      - Move Ms Thackeray's viewing to Wednesday.
      - Could you reschedule my viewing for half past five?
      - change the iqbal viewing to eleven
      - Push the Brennans back by an hour.
      - Swap the nurses over to Monday evening.
      - bring the two o'clock at mill lane forward to one
      - I can't get away from work to see the flat at three, but I could do six.
      - The tenant won't let us in until Friday, so Patel will have to come then.
      - their train's late so they'll be at the cottage at half twelve not twelve
      - so the er the student one saturday's no good now sunday she says same time
      - Move Dr Osei to Friday at half four.
      - can we shift the marchettis' tour to the 20th
  applications.accept:
    summary: Accept a tenancy application
    does: add
    fields: {applicant: name, "property?": text, "move_in?": date}
    said:
      - Accept Ms Thackeray's application for Alder Row.
      - Please approve the Brennans, moving in on 3 August.
      - accept the application from the two nurses
      - Give Mr Iqbal the go-ahead on the studio.
      - Say yes to the couple from Glasgow.
      - let the teacher have the flat
      - The landlord is going with the family with the spaniel.
      - Her references came back spotless, so the cottage is hers.
      - Patel has passed the credit check. >> Lovely, we'll take him.
      - yes to okonkwo
      - Accept Miss Lindgren for the maisonette.
      - I'd like the Farrells approved for Tanner's Yard.
  applications.decline:
    summary: Decline a tenancy application
    does: remove
    fields: {applicant: name, "reason?": text}
    said:
      - Decline Mr Stroud's application.
      - Can you reject the second application for Mill Lane?
      - decline the one with no references
      - Turn down the four sharers, it's only licensed for three.
      - We'll pass on Ms Verity.
      - knock back the chap who only wanted two months
      - His payslips turned out to be forged, so we can't let to him.
      - The flat has gone to someone else, which makes it a no for the Dawsons.
      - Their guarantor has backed out. >> Then we won't be taking them.
      - stroud unsuccessful
      - Decline Mr Coombes, his income's too low.
      - please reject the three students for bell street
  updateRent:
    summary: Change the monthly rent of a tenancy
    does: change
    fields: {property: text, rent: money, "from?": date}
    said:
      - Change the rent at 22 Orchard Street to £980 from April.
      - Update flat 5's rent to eleven hundred.
      - set the monthly rent on the mews to 1400
      - Put the Hallorans up to 875.
      - Let's charge twelve fifty for the top floor from now on.
      - drop the basement to seven hundred a month
      - The tenant and landlord have shaken hands on £1,020 for the renewal.
      - Mrs Kaplan wants 900 a month from her tenant starting in January.
      - we've got them paying 760 on the system and it ought to be 790
      - Flat 2, 850 pcm.
      - Change 9 Holly Mews to £1,060 a month from May.
      - Would you raise what the Farrells pay to 925?
  Report a repair:
    summary: Raise a maintenance job for a property
    does: add
    fields: {property: text, problem: text, "urgent?": flag}
    said:
      - Raise a repair for the leaking tap at flat 5.
      - Please log a maintenance job for the broken gate on Orchard Street.
      - report a repair the oven's not heating
      - Get someone out to the mews to look at the drains.
      - Send the handyman round to fix that window.
      - have the mould in the basement seen to
      - We've had no hot water since Sunday and there's a baby in the house.
      - The Hallorans say their fence came down in the wind.
      - my front door won't lock properly
      - boiler dead number 8 urgent
      - Raise the cracked shower tray at Cedar Wharf, it's urgent.
      - log the broken extractor fan at flat 7
talk:
  - Is the Mill Lane flat still available?
  - what viewings have i got tomorrow
  - Show me the tenants who are behind with their rent.
  - We listed it on the 4th and had thirty enquiries.
  - The deposit is five weeks' rent.
  - does the landlord allow cats
  - I'm looking for a two-bed near the station.
  - Check whether her references are back.
  - The plumber fixed that tap on Wednesday.
  - rents round here have gone mad
  - If it hasn't gone by September, we might rethink the price.
  - He talks about doing up the attic some day.
  - I'll show them round myself.
  - tell me when the orchard street tenancy ends
  - How do I withdraw a listing on the new portal?
  - The Brennans thought the kitchen was a bit small.
  - List the open repairs by property.
  - another agent turned them down apparently
  - I'd like to know which council tax band it's in.
  - They've paid £940 on the first of every month for six years.
  - Give me the landlord's phone number.
  - how much notice do you need for a rent rise
  - Leave the advert up for now.
  - Who accepted that application?
  - It gets lovely sun in the afternoons.
  - read me the description for the cottage
  - Ms Thackeray moved her viewing herself, online.
  - The gas certificate runs until next February.
  - Are bills included?
  - parking was a nightmare this morning
  - Find me what similar flats are letting for.
  - The boiler has been fine ever since.
  - Students usually start looking in November.
  - what's happening with my application
  - They're the best tenants we've ever had.
  - Supposing she did sell, the tenants would get two months.
  - The keys are on the second hook.
  - thanks for coming out in this rain
  - Why did we take Fern Court off the market?
  - Nobody has complained about the damp this winter.
unserved:
  - Close the repair job at flat 5, it's been done.
  - Return the Hallorans' deposit in full.
  - serve notice on the tenant at number 12
  - Change the name on the council tax account.
  - Publish our newsletter for landlords.
  - get two more sets of keys cut for the mews
  - Accept the roofer's quote.
  - Withdraw two hundred pounds from the client account.
  - Publish our Christmas opening hours on Google.
  - withdraw my complaint to the phone company
  - Schedule the staff payroll run for the 28th.
  - Could you move the office broadband to a cheaper provider?
  - Accept the new terms on the banking app.
  - decline the charge of 89 pounds on the company card
  - Change the office voicemail greeting, please.
  - Raise an invoice to Mrs Kaplan for our £350 fee.
  - Print twenty copies of the Alder Row listing.
  - export this week's viewings to a spreadsheet
  - Can you forward Ms Thackeray's application to the landlord?
  - Extend the Hallorans' tenancy by six months.
  - I need a receipt issued for flat 2's March rent.
  - translate the cottage advert into mandarin
  - Cancel the repair job for the gate, the tenant fixed it.
  - delete the maintenance ticket i raised for number 8
  - Reopen Mr Stroud's declined application and leave it pending.
  - Please call off the plumber we sent to the mews.
  - Put the Brennans' accepted application back to undecided.
  - Register the £1,150 deposit with the protection scheme.
  - submit the meter readings for orchard street
  - Would you renew the landlord's buildings insurance?
  - Apply for an HMO licence for 40 Mill Lane.
  - run a credit check on mr iqbal
