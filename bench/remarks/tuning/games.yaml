# Model-written and model-labelled.
tools:
  installGame:
    summary: Install a game
    does: add
    fields: {game: name}
    said:
      - install harbour kings
      - download the new racing game
      - can you put minecraft on the console
      - please charge the football game in my xbox
      - get star drifter off steam
      - i want tetris on here
      - grab that farming one gizo
      - reinstall moss valley
      - sky forge download
      - i'll need dune riders on the playstation for tonight
      - set up the chess app
      - install stardew valley
      - Could you download Portal 2 for me?
  uninstallGame:
    summary: Uninstall a game
    does: remove
    fields: {game: name}
    said:
      - uninstall harbour kings
      - delete fortnite
      - could you wipe the golf game
      - please take out this game from console
      - clear star drifter off the drive
      - i want roblox gone
      - get rid of the zombie one yarro
      - trash that demo
      - no more sky forge on this machine
      - i never play moss valley so it can go
      - don't keep the racing game installed
      - uninstall dune riders please
      - remove fifa from the xbox
  save:
    summary: Save the game
    does: add
    fields: {}
    said:
      - save the game
      - quicksave
      - can you save my progress
      - please keep my level
      - make a checkpoint gizo
      - i need a save before the boss
      - write it to slot two
      - store where i've got to
      - save here
      - i don't want to lose all this progress
      - dinner's ready so bank where i am
      - save my campaign
      - can you save moss valley where i am
  stream_start:
    summary: Start a live stream
    does: add
    fields: {"title?": text}
    said:
      - start streaming
      - go live
      - can you put me on twitch
      - please begin the direct of my game
      - broadcast this yarro
      - i want to stream this run
      - fire up the broadcast
      - take us on air
      - stream on
      - my viewers are waiting let's go
      - showtime get me live
      - start my twitch broadcast called friday speedruns
      - go live on youtube now
  stream_stop:
    summary: End the live stream
    does: remove
    fields: {}
    said:
      - end the stream
      - take me off air
      - can you stop broadcasting
      - please close the live
      - cut the feed gizo
      - i'd like to go offline on twitch
      - shut the broadcast down
      - wrap the stream up
      - stream off
      - don't broadcast any more
      - that's all for tonight viewers so sign us off
      - end the twitch broadcast
      - Stop Friday Speedruns, we're done being live.
  inviteToParty:
    summary: Invite a friend to the party
    does: add
    fields: {friend: name}
    said:
      - invite marco to the party
      - pull jas into the lobby
      - can you ask tilly to join
      - please call my friend omar in the team
      - send an invite to frostbyte
      - i want kenji in my squad
      - get my brother in here yarro
      - add zoe to our group
      - invite for lena
      - we need a fourth and dev is online
      - don't start without inviting sasha
      - invite nightowl42
      - ask bruno into our lobby please
  lowerDifficulty:
    summary: Lower the difficulty
    does: remove
    fields: {}
    said:
      - lower the difficulty
      - put it on easy
      - can you make this less brutal
      - please more simple the game
      - drop it to story mode
      - i need weaker enemies
      - dial the challenge down gizo
      - knock it down from veteran
      - easy mode
      - this is way too hard for me
      - i've died twenty times give me a break
      - lower it from nightmare to normal
      - set sky forge to something easier
talk:
  - who's online
  - is the download finished
  - am i still live
  - check whether the game saved
  - show me my trophies
  - tell me how to beat this boss
  - list my installed games
  - read the patch notes
  - i want to know how many are watching
  - find co op games for two
  - free space on the console
  - leaderboard standings
  - what difficulty am i on gizo
  - can you tell me if marco accepted
  - how do i uninstall something
  - when does the sequel come out
  - give me a hint
  - please where is the blue key
  - i need to know how big the update is
  - look up the best armour
  - hours played this week
  - is the server down
  - explain castling
  - how long was my last stream
  - who created pac man
  - how many squares on a go board
  - what does npc mean
  - where was chess invented
  - smallest country in europe
  - speed of a falling raindrop
  - that was so close
  - i finally beat it
  - my cousin streams every night
  - these graphics are gorgeous
  - i saved just before dinner
  - good game everyone
  - nice work yarro
  - do you play anything
  - we had a sega when i was little
  - my thumbs hurt
  - don't end the stream
  - i like it this hard
  - school was all right today
  - kenji uninstalled it ages ago
  - that goalkeeper saved everything
unserved:
  - make the game harder
  - kick marco from the party
  - take a screenshot
  - buy a thousand coins
  - change my gamertag
  - pair the second controller
  - install the new ssd in the console
  - delete my saved payment card
  - can you save this wallpaper to my phone
  - start a ten minute timer for my turn
  - end my game pass subscription
  - invite grandma to sunday lunch
  - Lower the screen brightness.
  - remove frostbyte from my friends list
  - gift harbour kings to tilly for her birthday
  - rate moss valley five stars
  - could you rename my save in slot two
  - add subtitles to the live stream
  - Make the party invite-only.
  - export last night's stream as an mp4
  - put the difficulty up to veteran
  - withdraw the invite i sent to omar
  - delete the save from the third of may
  - Throw Kenji out of the squad, please.
  - load my last checkpoint instead
  - redeem code 7xq4 on the store
  - report dev99 for cheating
  - gizo invert the y axis
  - i'd like a two hour daily limit on jas's profile
  - would you change my avatar to the fox
