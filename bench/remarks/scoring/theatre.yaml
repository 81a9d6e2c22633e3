# A theatre's production meeting. For scoring only. In each tool the first three requests are direct, the other seven indirect.
tools:
  castActor:
    summary: Cast an actor in a role
    does: add
    fields: {actor: name, role: text}
    said:
      - Cast Wilhelmina Roe as the Duchess.
      - put tariq down for the ferryman
      - Osric, Benedek Hale, please.
      - After those recalls, I think we've found our Viola, and it's Sunniva.
      - The part is Joachim's, nobody else came close.
      - so perpetua has said yes to playing the nurse
      - We're all agreed on Leopold for the Inspector, then.
      - I want Amara as our narrator.
      - her agent rang back and shes in so thats the widow sorted
      - Dov read beautifully for the Tutor. >> Then it's his.
  releaseActor:
    summary: Release an actor from the company
    does: remove
    fields: {actor: name, "reason?": text}
    said:
      - Release Corin Ashby from the production.
      - can you take marisol off the cast list
      - Let Fenwick go, please, he's got a clash.
      - Isolde has landed a television job and won't be staying with us.
      - We can't carry Barnaby any longer, not after five missed calls.
      - ezra has broken his ankle so hes out for the whole run
      - I'm afraid it's time we parted ways with Thea.
      - With the chorus cut, there's no part left for Milo.
      - so nell wants out of her contract and i think we have to say yes
      - Rafe still doesn't know a single line. >> Then he has to go.
  rehearsal_rooms_book:
    summary: Books a rehearsal room
    does: add
    fields: {"room?": text, date: date, "start?": time}
    said:
      - Book Studio Two for Monday at ten.
      - grab us the big rehearsal space on thursday
      - Reserve the dance studio for the 16th, would you?
      - We need somewhere to run the fight on Wednesday afternoon.
      - The band has nowhere to practise on Saturday.
      - act two needs another go so well want the annexe tomorrow at six
      - Someone ought to get hold of the Long Room before the youth theatre does.
      - I'd love a proper space for the understudy run on Friday.
      - we cant keep doing the dance calls in the foyer we need a studio tuesday
      - Studio One is free on the 9th. >> That's where we'll be, then.
  orderProp:
    summary: Order a prop from a supplier
    does: add
    fields: {item: text, "quantity?": number, "needed_by?": date}
    said:
      - Order six pewter tankards for the tavern scene.
      - can you buy in a couple of breakaway bottles
      - Stage blood, two litres, by Friday.
      - We're still without a skull, and we open in three weeks.
      - The only parasol we had snapped in last night's run.
      - were going to need a period typewriter by the tech
      - The duel can't happen until we own two rapiers.
      - Somebody has to get a gramophone for act three.
      - we tear up a letter every show and were down to the last three
      - The designer has settled on the brass telescope from the catalogue.
  setTicketPrice:
    summary: Set the ticket price for a seating area
    does: change
    fields: {area: [stalls, circle, gallery], price: money}
    said:
      - Set the stalls at 32 pounds.
      - reprice the gallery to twelve quid
      - Make circle seats 26.
      - Nobody should be paying more than ten pounds to sit in the gallery.
      - The board has decided on 35 for the stalls.
      - we only break even if the circle goes for twenty eight
      - The stalls are far too cheap for a musical; they ought to be 40.
      - I think we've landed on 15 a seat up in the gods.
      - people keep saying the circle is too dear and honestly theyre right it has to come down
      - What about 24 for the circle? >> Twenty-four it is.
  Open sales for a performance:
    summary: Put a performance on sale at the box office
    does: add
    fields: {date: date, "performance?": [matinee, evening]}
    said:
      - Put the Saturday matinee on sale.
      - open up booking for the twentieth
      - Start selling the extra Sunday show.
      - The rights for the extension came through, so the public can have the 28th now.
      - People keep ringing about closing night, and it's time they could buy it.
      - theres no reason to sit on the preview tickets any longer
      - The posters are up, so Friday evening needs to be bookable today.
      - Marketing wants the New Year's Eve show live on the website.
      - every other night is sold out so the extra matinee should be up for grabs
      - The 11th still isn't available to buy. >> Well, it should be.
  Suspend sales for a performance:
    summary: Stop selling tickets for a performance
    does: remove
    fields: {date: date, "performance?": [matinee, evening]}
    said:
      - Suspend sales for Tuesday evening.
      - pull the thursday matinee from the box office
      - Close bookings for the 14th.
      - We mustn't sell another seat for press night.
      - A school is taking the whole house on the 22nd, so the public shouldn't be able to book it.
      - were already oversold for saturday and the website is still taking money
      - Until the revolve is fixed, I don't want anyone buying for Wednesday.
      - The fire officer says Friday's audience can't get any bigger.
      - the rest of the gala seats are for sponsors so no more going to punters
      - Monday's preview is still selling. >> That has to stop.
talk:
  - Who's playing the Duchess in the second cast?
  - We cast Sunniva in the Christmas show two years ago.
  - How many stalls seats have gone for Saturday?
  - Show me who has Studio Two this week.
  - The tankards arrived yesterday and they look splendid.
  - i thought the run went really well last night
  - If the reviews are good, we might think about dearer seats.
  - Some day I'd like us to have a rehearsal room of our own.
  - whats the gallery going for at the moment
  - The Playhouse charges 45 for its stalls.
  - Corin was released from his last show too, I heard.
  - how do i put a show on sale in this system
  - I'll bring in my grandmother's teapot myself.
  - Read me the props list for act one.
  - the matinee went on sale last friday
  - The second half is running about eight minutes long.
  - I'd like to know why sales were suspended in March.
  - Tariq's accent has come on enormously.
  - did anyone see the understudy run
  - We took 6,200 pounds in the first week.
  - Studio One always smells of paint.
  - check whether the rapiers have been delivered
  - The director says the ending still isn't landing.
  - Press night is on the 17th.
  - if isolde ever left wed be in real trouble
  - Her agent is notoriously slow to answer.
  - Give me the advance figures for the circle.
  - i booked the annexe already dont worry
  - Audiences always cough through that speech.
  - Is there any of that lemon cake left?
  - the breakaway bottles were nine pounds each last time
  - I'm looking for the ground plan from the tour.
  - We need to remember how tired everyone is.
  - The original production had a cast of thirty.
  - tell me which nights are still closed to booking
  - Leopold is wonderful in the interrogation scene.
  - The box office stopped selling at the door years ago.
  - maybe one year well do a musical outdoors
  - Wardrobe have been here until midnight all week.
  - sorry im late the stage door code changed
unserved:
  - Send the gramophone back to the supplier.
  - We won't be using Studio Two on Monday, so they can have it back.
  - order two thousand programmes from the printer
  - Book a hotel for the fight director.
  - The Duchess's gown needs taking in at the waist.
  - someone has to renew our performing licence
  - The couple in row F deserve their money back.
  - Set the interval to twenty minutes in the running order.
  - Hire Ingrid Solheim as lighting designer for the spring show.
  - send tariq the new pages for act two
  - Sunniva's name is misspelt on the cast list in the programme, and it needs correcting.
  - Could you arrange a wig fitting for Perpetua on the 8th?
  - leopolds fee goes up to six hundred a week from monday
  - Amara needs a parking permit for the length of the run.
  - Release the production photographs to the press on Friday.
  - cut the second verse of the ferrymans song
  - Please take last season's show off the front page of the website.
  - Book a van for the get-out on the 30th.
  - cancel saturdays booking for the dance studio
  - The floor in Studio One is filthy and must be mopped before anyone dances on it.
  - Would you get the piano in the Long Room tuned?
  - reserve two train seats to leeds for the designer and me
  - Cancel the order for the pewter tankards.
  - The prop supplier is still waiting for his 480 pounds, so that invoice has to be paid.
  - order pizza for the crew theyll be here till midnight
  - Our throne has a wobbly leg, and the workshop should glue it before tonight.
  - Sell the old rapiers, we'll never use them again.
  - Set the price of interval ice creams at 3 pounds 50.
  - swap mrs dunmores two stalls tickets from tuesday to thursday
  - Email everyone with tickets for the 14th to warn them about the strobe lighting.
  - Open the bar half an hour early on press night.
  - suspend the radio adverts until after christmas
  - The risk assessment for the fight has to be with the council by Wednesday.
  - We ought to have a sign language interpreter for one of the matinees, if someone could find us one.
  - lighting cue forty two needs to be three seconds slower
  - Repaint the backcloth.
  - I wonder if you'd be so kind as to invite the Gazette's critic to the opening.
  - we need two more ushers on the rota for friday
  - The auditorium was freezing last night. >> Then someone must get the boiler seen to.
  - Apply to the arts council for 15,000 towards the autumn tour.
