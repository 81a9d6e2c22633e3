# Model-written and model-labelled.
tools:
  checkout_item:
    summary: Check an item out to a patron
    does: add
    fields: {item: text, patron: name}
    said:
      - Check out Middlemarch to Owen Tate.
      - issue these three dvds to mrs pak
      - Put the atlas on Lucia's card.
      - Lend him the Steinbeck.
      - she's at the desk with two picture books she wants to take home
      - Mr Dunn is borrowing barcode 30112.
      - i'm taking this cookbook with me for a fortnight
  renewLoan:
    summary: Extend the due date of a loan
    does: change
    fields: {item: text, "patron?": name}
    said:
      - renew my loan of wolf hall
      - Give Owen another three weeks on the chess book.
      - Roll over everything on card 5541.
      - let me hang on to the audiobook a bit longer
      - It's due tomorrow and I'm only halfway through.
      - Mrs Pak is in hospital and can't return hers until next month.
      - my essay got extended so i still need the keynes past friday
  holds.place:
    summary: Place a hold on a title
    does: add
    fields: {title: text, "patron?": name, "branch?": name}
    said:
      - Place a hold on Piranesi for Ida Moss.
      - put me in the queue for the new rankin
      - Reserve Dune for pickup at Eastgate.
      - Save the next copy of Matilda for the Obi twins.
      - all the copies are out and i'd like it when one comes back
      - Gil wants to be next for the Mandela biography.
      - Our book group is doing Beloved and I need dibs on one.
  patrons.register:
    summary: Register a new library member
    does: add
    fields: {name: name, "email?": email}
    said:
      - Register Sunil Rao as a new member.
      - sign my daughter up for a library card
      - Enrol this gentleman, his name's Abel Frey.
      - get the new lodger a reader's ticket
      - I've just moved to the area and I'd love to join.
      - Tilly is five today and wants a card of her own.
      - he's brought proof of address but he isn't one of our borrowers yet
  waiveFine:
    summary: Forgive an overdue fine
    does: remove
    fields: {patron: name, "amount?": money}
    said:
      - Waive Owen Tate's £4.20 fine.
      - let her off the late charges
      - Wipe the slate clean on what Mr Dunn owes.
      - Scrub the overdue fees from card 8817.
      - the drop box was jammed so it's not fair that i owe two pounds
      - We decided not to chase Ida for the money, given the bereavement.
      - He was charged for days when we were closed.
  catalog_add_record:
    summary: Add a title to the catalogue
    does: add
    fields: {title: text, "isbn?": code}
    said:
      - add orbital to the catalogue
      - Accession the six new graphic novels.
      - Get ISBN 9780571364886 onto the OPAC.
      - enter this local history pamphlet into stock
      - The new Zadie Smith has arrived but doesn't come up in a search.
      - We're keeping the donated bird guide, so it needs a record.
      - there's a box of new polish novels here that the system has never heard of
  catalog_withdraw_copy:
    summary: Withdraw a copy from the collection
    does: remove
    fields: {barcode: code, "reason?": text}
    said:
      - Withdraw copy 30984 from the collection.
      - weed the 2009 tax guides
      - Discard the Gruffalo with the torn cover.
      - Take this mouldy thesaurus out of stock for good.
      - this one's been dropped in the bath and is past saving
      - Nobody has borrowed the Windows 98 manual in fifteen years, it can go.
      - We agreed that three of the five Da Vinci Codes are surplus.
  requestInterlibraryLoan:
    summary: Request a title from another library system
    does: add
    fields: {title: text, patron: name}
    said:
      - Request an interlibrary loan of Flora Hibernica for Dr Amis.
      - get that thesis sent over from durham
      - Put an ILL through for the Bartok score.
      - borrow it in from another county for lucia
      - We don't own it, but the British Library does and Gil needs it.
      - The only copy is in Aberdeen and she can't travel.
      - none of our branches has the 1911 edition so it'll have to come from outside
talk:
  - When is Wolf Hall due back?
  - how many holds are there on dune
  - I renewed it twice already.
  - do children pay fines
  - Search the catalogue for books on bees.
  - We withdrew nine hundred copies last year.
  - sunil joined in january i think
  - Interlibrary loans can take weeks.
  - What has Lucia got checked out?
  - sometimes i think fines just put people off
  - That Rankin was better than his last.
  - Tell me if Eastgate owns Beloved.
unserved:
  - Renew the building's fire certificate.
  - place an order for more receipt rolls
  - I need registering for the first aid course on the 6th.
  - withdraw fifty pounds from petty cash
  - Add Ida to the Saturday staff rota.
  - we should request a quote for new carpet
  - The job advert has been filled and should be withdrawn.
  - our domain name is due for renewal on monday
  - Check me in for my flight to Dublin.
  - This Middlemarch needs sending off to be rebound.
  - change owen's phone number to 07700 900412
  - Digitise the 1890 parish map.
  - the catalogue should be backed up tonight
  - Print spine labels for the graphic novels.
  - Mrs Pak has forgotten her PIN and needs it reset.
  - export the list of fines for the auditor
  - Cancel my hold on Piranesi.
  - i'm leaving town so close my membership
  - Put Mr Dunn's fine back on, I cleared the wrong one.
  - these three have come back and need checking in
  - Dr Amis no longer wants that interlibrary loan.
  - Shorten Owen's loan, we need it back by Tuesday.
  - book study room two for four o'clock
  - The children's corner needs a poster for story time.
  - We've decided to open late on Thursdays, so change the website.
  - the public printer is out of toner
