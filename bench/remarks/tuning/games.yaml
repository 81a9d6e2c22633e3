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
