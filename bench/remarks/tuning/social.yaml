# Model-written and model-labelled.
tools:
  postStatus:
    summary: Post a status update
    does: add
    fields: {text: text}
    said:
      - post that we've landed safely
      - tweet happy new year everyone
      - can you put on facebook that i passed
      - please publish i am very happy today
      - update my status to on holiday
      - i want to announce the new job online
      - share on my wall that the stall opens at ten
      - tell my followers the gig is sold out vexa
      - new post first swim of the year
      - everyone on my feed should know it's a girl
      - toot good morning from leeds
      - post that the bake sale raised 340 pounds
      - could you tweet doors open at seven on the 18th
  deletePost:
    summary: Delete a post
    does: remove
    fields: {"post?": text}
    said:
      - delete my last post
      - take that tweet down
      - can you remove the beach photo
      - please erase what i published yesterday
      - pull my story rilo
      - i need that rant gone
      - get that off my profile
      - unpost it
      - bin the one about my boss
      - i should never have posted that get rid
      - don't leave that picture up
      - delete the selfie from saturday
      - please take down my moan about the trains
  follow:
    summary: Follow an account
    does: add
    fields: {account: name}
    said:
      - follow amara diallo
      - add the city museum on insta
      - can you follow her back
      - please make me follower of chef bruno
      - subscribe to that pottery channel
      - i'd like to follow my nephew
      - put the running club in my feed
      - start following this guy vexa
      - give nadia a follow
      - i want to see everything this artist posts
      - follow back
      - follow leeds central library
      - i'd like to start following ines moreau
  unfollow:
    summary: Unfollow an account
    does: remove
    fields: {account: name}
    said:
      - unfollow greg
      - drop that airline from my feed
      - could you unfriend my old landlord
      - please i don't want follow him more
      - stop following the gossip page
      - i want kyle off my timeline
      - unsub from that prank channel
      - remove the diet lady from who i follow
      - no more posts from darren
      - i'm sick of seeing brenda's updates
      - don't show me this account ever again
      - unfollow the mattress company
      - can you stop following uncle pete
  like:
    summary: Like the current post
    does: add
    fields: {}
    said:
      - like this post
      - give it a heart
      - can you thumbs up that
      - please put like on this photo
      - upvote it rilo
      - i want to like her picture
      - double tap that
      - leave a like
      - heart it
      - that deserves a thumbs up
      - show that one some love
      - like this reel of tomas's
      - would you heart this sunset shot
  comment:
    summary: Comment on a post
    does: add
    fields: {text: text, "author?": name}
    said:
      - comment congratulations
      - reply so cute under that photo
      - can you write well done on sam's post
      - please answer below thank you friends
      - put get well soon underneath
      - i'd like to comment where is this
      - respond with count me in vexa
      - leave a happy birthday on her picture
      - say nice hat in the comments
      - that needs a wow from me in the replies
      - comment gorgeous
      - comment see you on the 5th under farida's photo
      - write looks delicious below jo's video
  goPrivate:
    summary: Make the profile private
    does: change
    fields: {}
    said:
      - make my profile private
      - lock my account
      - can you hide my page from strangers
      - please only friends can see me
      - protect my tweets
      - i want my instagram closed to the public
      - switch to friends only rilo
      - restrict who sees my stuff
      - private mode
      - i don't want random people seeing my photos
      - don't let strangers view my profile
      - make my tiktok followers only
      - can you set my page to private please
talk:
  - how many likes did i get
  - is my profile private
  - who followed me this week
  - check if mina replied
  - show me my last post
  - tell me what's trending
  - list my followers
  - read the comments
  - i want to know who viewed my story
  - find leo's account
  - latest from the running club
  - new notifications
  - did that tweet go out vexa
  - can you see whether greg still follows me
  - how do you delete a post
  - what did my sister share
  - give me a summary of my feed
  - please who is this person in photo
  - i need to see my friend requests
  - search for posts about the flood
  - most liked photo this year
  - can people tell if i unfollow them
  - any birthdays today
  - describe this picture
  - who started wikipedia
  - what does smh stand for
  - how many people speak bengali
  - when was the first email sent
  - tallest building in africa
  - what is an algorithm
  - i like sundays
  - her wedding looked beautiful
  - people post such nonsense
  - my mum comments on everything
  - i spent too long scrolling last night
  - ha that's hilarious
  - thanks a lot rilo
  - have you got any friends
  - bumped into an old classmate today
  - he's grown a beard
  - don't post anything yet
  - i'll reply to her myself later
  - i don't follow football much
  - lunch was a bit disappointing
  - dan deleted his account last year
unserved:
  - make my profile public again
  - unlike that photo
  - change my profile picture
  - report this account for spam
  - tag yasmin in the picture
  - accept all my friend requests
  - post this birthday card to gran first class
  - delete the weather app from my phone
  - could you follow up on my 30 pound refund from the shoe shop
  - make my wifi network hidden
  - comment out line 40 in the script
  - please publish my novel on kindle
  - remove my old visa card from the wallet
  - lock the car
  - pin my post about the stall to the top
  - can you download all my posts from 2022
  - change my username to leedsrunner
  - i want to boost yesterday's post for 15 pounds
  - bookmark this post for later
  - apply for a blue tick on my profile
  - restore the post i deleted on monday
  - take my heart off greg's picture
  - please switch my account back to public
  - remove all the likes i gave darren
  - undelete the beach photo
  - send yasmin a private message saying call me
  - start a live stream
  - would you turn on two factor login
  - create a group for the class of 2009
  - list my old bike on marketplace for 80 quid
