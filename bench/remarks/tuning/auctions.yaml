# Model-written and model-labelled.
tools:
  place_bid:
    summary: Place a bid on a lot
    does: add
    fields: {lot: code, amount: money}
    said:
      - Place a bid of £120 on lot 44.
      - go to two hundred on the clock
      - top his offer by a fiver
      - Put me in at 75 for the decanter.
      - I've been outbid on the Leica and I'm not letting it go.
      - that rug is worth 300 to me and it closes in a minute
      - We've agreed we'll stretch to £900 for the dresser.
  createListing:
    summary: List an item for auction
    does: add
    fields: {title: text, "start_price?": money}
    said:
      - List my Gibson for auction, starting at £400.
      - flog the old train set
      - Put Gran's brooch under the hammer.
      - Get these stamps into the May sale.
      - i've decided the mountain bike goes to the highest bidder
      - there's a box of vinyl in the loft that i want turned into cash
      - The Omega never gets worn, so it's time it was sold.
  set_reserve:
    summary: Set the reserve price of a lot
    does: change
    fields: {lot: code, amount: money}
    said:
      - Set the reserve on lot 12 to £250.
      - don't let the guitar go under five hundred
      - Drop my minimum to 80.
      - Put a floor of a grand on the painting.
      - I'd be sick if the brooch sold for less than £150.
      - the lowest i'll take for the bike is now 200
      - The auctioneer says my bottom figure is too high, and I accept his 60.
  EndListingEarly:
    summary: End a listing before its closing time
    does: remove
    fields: {lot: code}
    said:
      - End listing 88213 early.
      - pull the watch from the sale
      - Take my sofa ad down.
      - Yank lot 7.
      - I've just smashed the vase that people are bidding on.
      - mum wants to keep the medals after all
      - A neighbour bought the mower for cash, so it can't stay up.
  lots.watch:
    summary: Add a lot to your watch list
    does: add
    fields: {lot: code}
    said:
      - Watch lot 301 for me.
      - keep an eye on that teak sideboard
      - Heart the Moorcroft bowl.
      - Save the brass telescope to my favourites.
      - I won't bid yet, but I don't want to lose track of that map.
      - the second camera belongs on my shortlist
      - Lot 19 is one I'll want to find again on Sunday.
  payForLot:
    summary: Pay for a lot that you have won
    does: add
    fields: {lot: code}
    said:
      - Pay for lot 44.
      - settle up for the clock i won
      - Check out my winnings on the Amex.
      - Send the seller his £132.
      - the hammer came down to me on the rug and the money's due today
      - she won't post the lamp until she's had my 45
      - I've got an unpaid item warning on the decanter.
  leave_feedback:
    summary: Leave feedback for a buyer or seller
    does: add
    fields: {member: name, rating: [positive, neutral, negative], "comment?": text}
    said:
      - Leave positive feedback for retro_ron.
      - give that seller five stars
      - Thumbs down for the man who sold me the radio.
      - Write Hilda a glowing review.
      - It came next day, beautifully packed, and other buyers should know.
      - vintagevi deserves a bad mark for that description
      - i still owe my buyer a rating and he was perfect
  BlockBidder:
    summary: Block a member from bidding on your items
    does: add
    fields: {member: name}
    said:
      - block dealz99 from bidding
      - bar that timewaster from my sales
      - Blacklist Kev2004.
      - Shut him out of anything I list.
      - She's won three of my things and never paid, and I'm done with her.
      - i don't ever want another offer from coinking
      - That account keeps running up my prices and vanishing, and it has to stop.
unserved:
  - Place an advert for a porter in the local paper.
  - set my time zone to lisbon
  - End my premium subscription.
  - Block pop-ups on this site.
  - pay my parking ticket from the viewing day
  - Leave a voicemail for my solicitor.
  - create a new password for me
  - my profile picture needs setting to the shop logo
  - Add a second phone number to my account.
  - Have lot 44 shipped to Bristol.
  - get the painting authenticated
  - The Gibson listing needs three more photos.
  - translate my listing into german
  - ask the seller whether the clock has its key
  - Gift-wrap lot 19.
  - I want the dresser kept in your storage until June.
  - Retract my bid on the Leica.
  - unblock kev2004
  - I was too harsh, so that feedback should be deleted.
  - Stop watching lot 301.
  - refund what i paid for the lamp
  - Clear out everything on my watch list.
  - post me the autumn catalogue
  - i need two seats in the saleroom on the 14th
  - Verify my identity with this passport scan.
  - My payouts should go to my new bank account.
talk:
  - What's the top bid on lot 44?
  - i paid for the clock on tuesday
  - Has the reserve been met?
  - Show me retro_ron's feedback.
  - bidding always goes mad in the last ten seconds
  - How many people are watching my guitar?
  - I ended a listing early once and regretted it.
  - can blocked members still see my items
  - maybe i'll list the stamps when i retire
  - Lot 12 made £640 in the end.
  - who left me that neutral
  - Reserves put some buyers off.
