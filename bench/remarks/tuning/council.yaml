# Model-written and model-labelled.
tools:
  report_street_defect:
    summary: Report a pothole or other highway defect
    does: add
    fields: {location: text, "description?": text}
    said:
      - Report a pothole on Marsh Road.
      - get highways out to the sunken drain on kiln lane
      - Log the loose paving outside number 40.
      - Flag the crumbling kerb by the post office.
      - there's a crater at the top of vine street that took my tyre out
      - Mrs Yeo tripped on a raised slab in Market Square and it's still sticking up.
      - The tarmac on the bridge is breaking apart.
  reportMissedBin:
    summary: Report a missed bin collection
    does: add
    fields: {address: text, "bin?": [general, recycling, garden]}
    said:
      - report a missed bin at 7 orchard close
      - Send the crew back for our recycling.
      - Tell the depot they skipped Tanner's Row.
      - chase up the garden waste that got left on tuesday
      - The lorry drove straight past us again.
      - Everyone else's was emptied and number 22's is still full.
      - our wheelie has been out since monday untouched
  bookBulkyCollection:
    summary: Book a bulky waste collection
    does: add
    fields: {address: text, items: text, "date?": date}
    said:
      - Book a bulky collection for a sofa at 3 Hope Street.
      - have my old fridge taken away
      - Get two mattresses picked up from Mr Arif's on the 14th.
      - Arrange for someone to cart off this wardrobe.
      - i've got a dead washing machine and no way to get it to the tip
      - The tenant at Flat 9 needs rid of a three-piece suite.
      - We've decided the piano goes, and it won't fit in any bin.
  permits.issue_parking:
    summary: Issue a resident's parking permit
    does: add
    fields: {resident: name, registration: code, "zone?": code}
    said:
      - Issue a parking permit to Joan Petty for KT19 XRB.
      - sort me out a residents pass for zone c
      - Give the new people at number 5 a year's street parking.
      - get my van allowed in the bays on our road
      - I've just moved into the controlled zone and have nowhere legal to park.
      - Mr Sole's proof of address checks out, so he can have his permit.
      - we've bought a second car and it needs to sit outside too
  penalties.cancel:
    summary: Cancel a penalty charge notice
    does: remove
    fields: {notice: code, "reason?": text}
    said:
      - cancel penalty notice pc-66120
      - Quash Mrs Yeo's parking ticket.
      - Tear up the fine on the midwife's car.
      - let him off the seventy pound pcn
      - The sign was hidden by a tree, so that ticket can't stand.
      - We've upheld her appeal against 44871.
      - i had paid at the machine and still got fined
  ApplyTaxDiscount:
    summary: Apply a discount to a council tax account
    does: change
    fields: {"account?": code, kind: [single person, student, disability]}
    said:
      - Apply the single person discount to account 902214.
      - knock the 25 percent off for mr lyle
      - Put the student reduction on 18 College Road.
      - Give the Nairs their disabled relief.
      - my husband moved out so it's only me in the house now
      - They're all full-time undergraduates and they're being billed in full.
      - She qualifies for the wheelchair reduction from April.
  grant_planning_permission:
    summary: Grant a planning application
    does: change
    fields: {application: code, "conditions?": text}
    said:
      - Grant planning application 24/0871.
      - give the loft conversion on ash grove the go ahead
      - Pass the Hendry extension with the usual conditions.
      - rubber stamp the new shopfront
      - Committee voted seven to two in favour of the flats.
      - No objections came in and I'm content for the garage to be built.
      - the porch meets policy so the decision is a yes
  registerElector:
    summary: Adds a resident to the electoral register
    does: add
    fields: {name: name, address: text}
    said:
      - Add Priya Dev of 2 Mill Yard to the electoral register.
      - get me on the voters roll
      - Sign my lodger up to vote.
      - Put both Carvers down as electors at their new house.
      - i've turned eighteen and want a say in may
      - Mr Osman never gets a polling card because he isn't listed.
      - We're new to the borough and don't want to miss the election.
talk:
  - Which day are the bins on Orchard Close?
  - how much is a parking permit
  - They filled that pothole in June.
  - was 24/0871 granted
  - List the penalty notices cancelled this month.
  - The single person discount is a quarter off.
  - am i on the electoral register
  - We did 300 bulky collections after Christmas.
  - Planning meetings do go on a bit.
  - i reported it myself yesterday
  - Maybe permits will all be digital one day.
  - Who decides on parking appeals?
unserved:
  - Report this phishing email to IT.
  - book the committee room for the 11th
  - Cancel the mayor's newspaper subscription.
  - the new clerk needs a laptop issuing
  - We should apply the latest patch to the web server.
  - grant joan a week of study leave
  - Add an item on allotments to Monday's agenda.
  - my warranty on the office shredder needs registering
  - That stationery order has to be cancelled.
  - Translate the penalty notice wording into Urdu.
  - the drawings for 24/0871 need scanning
  - Redesign the parking permit with the new crest.
  - i want my council tax bill in large print
  - Export the pothole reports to a map for the councillors.
  - Our bins should all get the new logo stickers.
  - sell the open register to the credit agency
  - Revoke Joan Petty's parking permit.
  - my partner's moved in so the single discount has to stop
  - Take my late father off the electoral register.
  - we gave the sofa away so call off the collection
  - Reinstate PC-66120.
  - Committee threw out the tower scheme, so refuse it.
  - the pub wants its licence extended to 1am
  - Publish the minutes of last night's meeting.
  - There are rats in my loft and I need pest control.
  - put me on the allotment waiting list
