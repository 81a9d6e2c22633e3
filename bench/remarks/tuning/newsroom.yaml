# Model-written and model-labelled.
tools:
  publish_story:
    summary: Publish a story to the website
    does: add
    fields: {story: text, "at?": time}
    said:
      - Publish the flood story.
      - put nell's piece on the mayor live
      - Push the budget explainer out at six.
      - hit the button on the match report
      - Legal have cleared the care home investigation, so we're good to go.
      - The embargo has lifted and our write-up is still in draft.
      - the herald will beat us if the verdict piece isn't up now
  updateHeadline:
    summary: Change a story's headline
    does: change
    fields: {story: text, headline: text}
    said:
      - change the headline on the flood story to town under water
      - Retitle Nell's piece Mayor Quits.
      - Swap the hed on 5521 for Rates Held Again.
      - Top the match report with United Stun City instead.
      - the title says thursday and it should say friday
      - Version B, Rents Hit Record, won the test, so that's the one.
      - We can't have fraud in the big type, it has to read inquiry.
  appendCorrection:
    summary: Append a correction note to a published story
    does: add
    fields: {story: text, note: text}
    said:
      - Append a correction to the school story, the figure was 14 not 40.
      - stick a note at the bottom saying we misnamed the judge
      - Run a clarification under Tuesday's rent piece.
      - own up at the foot of the article that the date was wrong
      - We called her a surgeon, she's a nurse, and readers must be told we erred.
      - The ombudsman ruled that 4480 has to carry an acknowledgement of the mistake.
      - we misquoted the coach and owe him a line setting the record straight
  assignments.create:
    summary: Assign a reporter to cover a story
    does: add
    fields: {reporter: name, topic: text, "due?": date}
    said:
      - Assign Farid to cover the rail strike.
      - put nell on the inquest
      - Send Joss down to the warehouse fire.
      - Commission 800 words from Bea on rents by Friday.
      - nobody's covering tonight's count and tom is free
      - We agreed that the hospital tip is Anya's to chase.
      - The trial opens Monday and it's Farid's patch.
  alerts.send_breaking:
    summary: Send a breaking news push alert
    does: add
    fields: {text: text}
    said:
      - send a breaking alert that the minister has resigned
      - Buzz everyone's phones with the verdict.
      - Fire off a push on the motorway closure.
      - Flash the election result to app users.
      - the dam warning is big enough for lock screens
      - Subscribers need to know this second that the airport's shut.
      - We decided the rate cut merits a notification.
  homepage.pin:
    summary: Pin a story to a homepage slot
    does: change
    fields: {story: text, "slot?": [lead, second, sidebar]}
    said:
      - Pin the strike story to the homepage lead.
      - splash on the care home investigation
      - Stick Bea's column in the sidebar.
      - make the flood our top item
      - Our best exclusive is buried halfway down the front.
      - Conference agreed the budget leads the site all afternoon.
      - everyone's coming for the verdict and it should be the first thing they see
  close_comments:
    summary: Close reader comments on a story
    does: change
    fields: {story: text}
    said:
      - Close comments on the trial story.
      - shut the thread under bea's column
      - Turn off reader replies on 6013.
      - Lock below the line on the obituary.
      - people are naming the victim underneath the article
      - The moderators can't keep up with the abuse on the asylum piece.
      - it's an active case so readers mustn't be able to post on it
  license_photo:
    summary: Buy a licence for an agency photo
    does: add
    fields: {image: text, "agency?": name}
    said:
      - license getty image 118204
      - Buy the Reuters shot of the minister.
      - Clear the rights on that aerial of the flood.
      - Grab the AP frame of the goal, we'll pay.
      - the only good picture is alamy's and we don't own it
      - We've chosen the PA portrait, but it still has the watermark.
      - That agency snap costs £180 and the editor says it's worth it.
talk:
  - When was the flood story published?
  - who's covering the rail strike
  - That headline got 90,000 clicks.
  - how many corrections did we run last month
  - Show me what's pinned on the homepage.
  - We sent three alerts on election night.
  - the comments were surprisingly kind
  - What does Getty charge for a photo?
  - I sometimes think we push too much.
  - nell filed at four and it went up at five
  - Read me the top of Bea's column.
  - The Herald led on the budget.
unserved:
  - Publish the staff rota for December.
  - update the firmware on the studio cameras
  - Farid needs a parking space assigning.
  - close my corporate credit card
  - Pin the fire drill notice in Slack.
  - we need five more photoshop licences
  - Send the printer's invoice to accounts.
  - append these receipts to my expense claim
  - We've decided to close the Leeds office lease.
  - Translate the flood story into Welsh.
  - nell's piece needs an audio version
  - Crop the minister photo to a square.
  - the comments on the trial story should be exported for the lawyers
  - Enter the care home story for the press awards.
  - Our headlines should all be in a different typeface.
  - joss needs his press card renewed
  - Unpublish the school story.
  - the trial's over so comments can reopen
  - Unpin Bea's column.
  - that correction was itself wrong and has to be deleted
  - Cancel the Getty licence, we never used the shot.
  - The inquest is adjourned, so scrap Nell's assignment.
  - raise the paywall price to nine pounds
  - The freelancers haven't been paid for March.
  - Up tomorrow's print run by 5,000.
  - we need an intern hired for the summer
