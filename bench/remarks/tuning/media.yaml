# Model-written and model-labelled.
tools:
  pause:
    summary: Pause playback
    does: remove
    fields: {}
    said:
      - pause the film
      - hold it there
      - can you pause this a second
      - please stop the video for moment
      - freeze it
      - i need a break from the episode
      - pause netflix melo
      - halt the podcast
      - hang on pause
      - someone's at the door so hold the movie
      - don't play any further till i'm back
      - pause casablanca for a minute
      - could you hold episode four while i get the phone
  resume:
    summary: Resume playback
    does: add
    fields: {}
    said:
      - resume
      - carry on with the film
      - can you unpause
      - please continue the serie
      - pick up where we left off
      - i want the rest of that chapter
      - hit play again juko
      - keep going with the audiobook
      - back to the show
      - okay i'm back let it roll
      - we're all sat down again so on with it
      - resume the lighthouse keeper from last night
      - unpause the snooker please
  nextTrack:
    summary: Skip to the next track
    does: change
    fields: {}
    said:
      - skip this song
      - next
      - can you jump to the next one
      - please change this music to other
      - move on a track
      - i'd like a different tune
      - skip it melo
      - go forward one song
      - not this one
      - ugh i can't stand this song
      - don't make me sit through this track again
      - skip bohemian rhapsody
      - can you skip past this ballad for me
  follow_podcast:
    summary: Follow a podcast
    does: add
    fields: {show: name}
    said:
      - follow the history hour
      - subscribe me to kitchen stories
      - can you add this podcast to my feed
      - please sign me for english every day
      - i want every new episode of deep field
      - put night shift in my shows
      - start following that football pod
      - keep me subscribed to whatever this show is called
      - money matters subscribe
      - i never want to miss this podcast
      - get me new episodes of odd jobs from now on
      - please follow tales from the allotment
      - i'd like to subscribe to the friday film chat
  unfollow_podcast:
    summary: Unfollow a podcast
    does: remove
    fields: {show: name}
    said:
      - unfollow deep field
      - unsubscribe from the cricket one
      - could you drop night shift from my feed
      - please take out this podcast
      - i want odd jobs gone from my shows
      - ditch the politics pod juko
      - stop getting kitchen stories
      - bin that true crime show
      - no more money matters
      - don't send me new episodes of this
      - i'm through with the history hour
      - unfollow breakfast with priya would you
      - take me off the gardeners' hour feed
  subtitlesOn:
    summary: Turn on subtitles
    does: add
    fields: {"language?": text}
    said:
      - turn on subtitles
      - put the captions up
      - can we have english subs
      - please put the text under the film
      - enable closed captions melo
      - i need spanish subtitles
      - stick the words on screen
      - switch on cc
      - subs please
      - i can't follow this accent without captions
      - it's all in danish and i don't speak danish
      - turn on the german captions for this one
      - could we get subs on amelie
  recordProgramme:
    summary: Record a TV programme
    does: add
    fields: {programme: text, "date?": date}
    said:
      - record the match tonight
      - tape the baking final
      - can you series link this
      - please save the news of nine for me
      - tivo the grand prix
      - i want sunday's documentary recorded
      - set the box for the late film
      - dvr the quiz juko
      - grab tomorrow's episode on the recorder
      - i'm out for the rugby so catch it for me
      - don't forget to tape my soap
      - record the wimbledon final on the 13th
      - can you tape doctor who this saturday
talk:
  - what song is this
  - who sings this one
  - is the match set to record
  - check if there's a new episode
  - show me my recordings
  - tell me who directed this
  - list the podcasts i follow
  - read me the plot summary
  - i want to know how long is left
  - find comedies under ninety minutes
  - tonight's tv listings
  - cast of this film
  - does this have french subtitles
  - what's the next track melo
  - can you tell me where we paused
  - how do i unfollow a show
  - give me the reviews for that thriller
  - please what is name of this actor
  - i need to know which channel has the tennis
  - look up the lyrics
  - top albums this week
  - how much space is on the box
  - why did it skip
  - am i subscribed to deep field
  - when did television start
  - how many strings on a cello
  - where was chopin born
  - what does noir mean
  - distance to the moon
  - currency of hungary
  - i love this bit
  - we saw them live years ago
  - the book was better
  - that ending made me cry
  - my daughter follows loads of podcasts
  - she's such a good actress
  - nice one juko
  - do you like jazz
  - i fell asleep on the sofa last night
  - this takes me back
  - don't skip this one
  - we used to tape everything off the radio
  - explain the ending to me
  - it's been raining all day
  - my neighbour plays the banjo
unserved:
  - turn the subtitles off
  - go back to the previous song
  - rent the new space film
  - cast this to the bedroom telly
  - give this album five stars
  - make a playlist called road trip
  - pause my gym membership until march
  - can you resume the dishwasher cycle
  - skip next week's veg box
  - please follow up with the aerial fitter about his 80 pound quote
  - record a voicemail greeting for the landline
  - turn on the ceiling fan
  - i need you to halt the printer it's on page 200
  - unsubscribe me from the electricity company's emails
  - rename my road trip playlist to summer hits
  - could you share this track with imogen
  - export my podcast list to a spreadsheet
  - make the subtitles yellow and a bit bigger
  - copy sunday's recording onto the usb stick
  - buy this song for 99p
  - cancel the recording of friday's quiz
  - get these captions off the screen please
  - i want last week's taped rugby wiped from the box
  - don't record the baking final after all
  - put the track i just skipped back on
  - pair my new headphones with the telly
  - would you set a parental pin of 4821
  - retune the freeview channels
  - log dad out of netflix
  - order a replacement remote for under fifteen quid
