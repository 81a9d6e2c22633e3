# Model-written and model-labelled.
tools:
  accession_object:
    summary: Add a newly acquired object to the catalogue
    does: add
    fields: {title: text, "source?": name}
    said:
      - Accession the Harlow teapot into the catalogue.
      - log the roman brooch as a new acquisition
      - Give this quilt a number and a record.
      - Enter the three Benin prints in the collection.
      - the pryce bequest has arrived and none of it is on the system
      - committee said yes to the miner's lamp so it's ours now
      - We bought a Hepworth sketch on the 5th that still has no entry.
  UpdateObjectLocation:
    summary: Updates where an object is kept
    does: change
    fields: {object: code, location: text}
    said:
      - Update the location of 1987.44 to Store B.
      - mark the samurai armour as in gallery six
      - Astrolabe, case 12.
      - Put the Turner down as being on rack nine.
      - i've just carried the ship model to the basement and the record still says foyer
      - the database has the wrong shelf for the ammonite it's on d4
      - From today the totem lives in the atrium.
  loans.create:
    summary: Create an outgoing loan to another institution
    does: add
    fields: {object: code, borrower: name, "until?": date}
    said:
      - Create a loan of the Lowry to Salford until May.
      - lend leeds the viking comb
      - Let the Rijksmuseum borrow 2003.18.
      - Draw up the paperwork for the tapestry's stay at Ghent.
      - the trustees have agreed that boston can have the globe for six months
      - cardiff asked for our dodo for their spring show and the answer is yes
      - Our Sargent is going to the Tate for the summer and there's no agreement yet.
  request_conservation:
    summary: Request conservation treatment for an object
    does: add
    fields: {object: code, problem: text}
    said:
      - Request conservation for the cracked amphora.
      - get the restorers onto the flag
      - Have the varnish on 1921.7 seen to.
      - send the clock for treatment
      - There's moth in the wedding dress.
      - paint is flaking off the madonna panel and it's getting worse
      - That green crust on the bronze helmet can't be left.
  bookGroupTour:
    summary: Book a guided tour for a group
    does: add
    fields: {group: name, date: date, size: number}
    said:
      - Book a guided tour for Elm Primary on 9 March.
      - pencil in the rotary club for a walk round with a guide
      - twenty five scouts saturday with a docent
      - Fix up someone to show the Danish delegation about.
      - A class of thirty is coming Tuesday and they'll need taking round.
      - the history society have settled on the 17th for their escorted visit
      - My eighteen students would like the curator's walk-through on Friday.
  update_label_text:
    summary: Update the wording of a display label
    does: change
    fields: {object: code, text: text}
    said:
      - Update the label on the mask to say Yoruba.
      - fix the typo on the card by the mummy
      - Reword the Vermeer caption to say attributed.
      - Make the plaque read circa 1640.
      - The wall text says 1812, and it should be 1821.
      - we've spelt the artist wrong next to her own painting
      - That little sign calls it a sword when it's plainly a dagger.
  CloseGallery:
    summary: Close a gallery to visitors
    does: change
    fields: {gallery: name, "until?": date}
    said:
      - Close Gallery 4 until Monday.
      - rope off the egyptian room
      - Shut the east wing.
      - keep the public out of ceramics this afternoon
      - Water's coming through the ceiling in Fossils and nobody should be in there.
      - we've no attendant for the top floor so visitors can't go up
      - The rehang starts on the 2nd, so Room 9 has to be off limits.
  issue_membership:
    summary: Issue an annual membership
    does: add
    fields: {member: name, "tier?": [single, joint, family]}
    said:
      - Issue a family membership to the Haddads.
      - sign this lady up as a friend of the museum
      - One annual pass for Ivo Brandt.
      - Enrol us both for the year.
      - I come so often that I've decided to join.
      - mr quill has just paid his 60 pounds to become a member
      - My sister's present is going to be a year's unlimited entry.
unserved:
  - update the opening hours on the website
  - book a plumber for the staff toilets
  - Close the till in the gift shop.
  - Create a poster for the Viking show.
  - issue a press release about the new director
  - Request a quote for new carpets.
  - Add lentil soup to the café menu.
  - i need thursday booked as annual leave
  - The audio guide firmware is overdue an update.
  - Have the Harlow teapot photographed.
  - insure the lowry for two million
  - Gallery 4 badly needs repainting.
  - Get 1987.44 valued.
  - mount the mask's label lower down for wheelchair users
  - Name the east wing after Lady Pryce.
  - We want fifty resin replicas of the brooch made.
  - Deaccession the duplicate butter churn.
  - reopen the egyptian room
  - elm primary can't come after all so their tour is off
  - Recall the globe from Boston early.
  - cancel ivo brandt's membership
  - Withdraw the treatment request for the clock.
  - Order 500 more postcards of the Turner.
  - the shop needs more pound coins from the bank
  - Invite the mayor to the private view on the 20th.
  - Turn the humidity in Store B down to 45.
talk:
  - Where is 1987.44 at the moment?
  - we lent the comb to york in 2019
  - Is Gallery 4 closed today?
  - conservation did wonders with that flag
  - how much is a joint membership
  - Read me the label for the mask.
  - Nobody reads captions over fifty words.
  - which tours are booked for friday
  - The teapot was accessioned before my time.
  - I sometimes think we borrow more than we lend.
  - elm primary loved their guide
  - List the objects that are out on loan.
