# Model-written and model-labelled.
tools:
  record_programme:
    summary: Record a programme or series
    does: add
    fields: {title: name, "series?": flag}
    said:
      - Record Gardeners' World tonight.
      - tape the match
      - series link bake off
      - Catch the nine o'clock film on the box for me.
      - I'll be out when the final's on and I want to see it afterwards.
      - two things clash at eight so the quiz will have to be saved for later
      - Dad can't stay up for the boxing, but he'll want it in the morning.
  DeleteRecording:
    summary: Delete a recording
    does: remove
    fields: {title: name}
    said:
      - Delete the recording of Newsnight.
      - wipe the old westerns off the box
      - Clear out last week's soaps.
      - ditch episode 3
      - We've watched all of Vera and it's only hogging the disk.
      - i know the score now so there's no point keeping the rugby
      - The drive is 99% full, and those cartoons can go.
  tv.set_channel:
    summary: Change the channel
    does: change
    fields: {channel: name}
    said:
      - Change the channel to BBC Two.
      - flick over to the news
      - channel 4
      - Stick Eurosport on.
      - Kick-off's on ITV and we're on the wrong side.
      - i can't take any more of this shopping station
      - The kids have voted for CBeebies.
  tv.set_subtitles:
    summary: Turn on subtitles in a language
    does: change
    fields: {"language?": name}
    said:
      - Turn on English subtitles.
      - put the words up
      - Captions, please.
      - give me spanish text along the bottom
      - I can't make out a thing these actors mumble.
      - it's all in danish and i don't speak it
      - Nan is deaf and needs to read along.
  rentMovie:
    summary: Rent a film on demand
    does: add
    fields: {title: name, "quality?": [sd, hd, uhd]}
    said:
      - Rent the film Dune in HD.
      - get paddington from the store for tonight
      - Pay the £3.49 for Heat.
      - Take out Wonka for 48 hours.
      - we've settled on barbie and it's pay per view only
      - alien isn't free anywhere so i'll stump up the four quid
      - The sleepover needs Frozen, which we don't own.
  add_channel_pack:
    summary: Add a channel package to the subscription
    does: add
    fields: {pack: name}
    said:
      - Add the sports package to my subscription.
      - sign us up for the movie channels
      - Bolt on the kids' bundle.
      - Upgrade me to get HBO.
      - The cricket's on a station we don't pay for, and I want it all summer.
      - mum's moving in and she'll need the hindi channels
      - We've agreed that £12 a month for the documentary tier is worth it.
  SetParentalLock:
    summary: Restrict viewing above an age rating
    does: change
    fields: {rating: text}
    said:
      - Set the parental lock to 12.
      - pin protect anything for adults
      - childproof the telly
      - Nothing over PG without the code.
      - I caught my seven-year-old watching a slasher.
      - the grandchildren come friday and they mustn't get at the grown up stuff
      - Milo can open 18-rated shows, and that's not on.
  set_sleep_timer:
    summary: Switch the TV off after a delay
    does: add
    fields: {minutes: number}
    said:
      - Set the sleep timer for 45 minutes.
      - have the telly go off in an hour
      - power down after thirty
      - Shut itself off in twenty, please.
      - I'm bound to nod off, and it shouldn't run all night.
      - the kids get fifteen more minutes and then the screen goes dark
      - I always wake at 3 with it still going, so give it ninety minutes tops.
unserved:
  - record my weight as 74 kilos
  - delete my viewing profile
  - Change my billing date to the 28th.
  - rent a projector for the garden party
  - add popcorn to the shopping list
  - Set the oven to 200.
  - Turn on the fan.
  - the account email needs changing to my gmail
  - Lock the back door.
  - Copy the Vera recordings to a USB stick.
  - rate dune five stars
  - I want the TV mounted on the wall.
  - Rename the Newsnight recording to Interview.
  - report the subtitles on episode 3 as mistranslated
  - Recommend Bake Off to Sheila.
  - The screen is cracked and needs a repair visit.
  - Cancel the sports package.
  - undelete the rugby
  - The children have left home, so the parental lock can go.
  - Refund the Wonka rental.
  - scrap the sleep timer
  - Don't record Gardeners' World after all.
  - Pair the new remote.
  - the picture's too dim and needs turning up
  - renew the tv licence before 31 march
  - Install the YouTube app.
talk:
  - Did the match record?
  - what channel is the snooker on
  - we rented heat last weekend
  - Does this film have subtitles?
  - how much is the sports package
  - Someone deleted my Vera.
  - What's the parental lock set to?
  - the sleep timer is a great invention
  - List my recordings from Tuesday.
  - Two hundred channels and nothing on.
  - i sometimes think we should watch less
  - Grandad used to tape everything.
