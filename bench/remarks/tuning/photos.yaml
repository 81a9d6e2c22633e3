# Model-written and model-labelled.
tools:
  albums.create:
    summary: Create an album
    does: add
    fields: {title: text}
    said:
      - Create an album called Sicily 2024.
      - start a new collection for the puppy
      - Gather the wedding shots under one name.
      - New folder, Nora's Birthday.
      - the ski pictures need a place of their own
      - i've nowhere to keep all the kitchen before and afters together
      - We've decided each grandchild gets a separate album, starting with Eli.
  albums.share:
    summary: Share an album with someone
    does: add
    fields: {album: name, person: name}
    said:
      - share the sicily album with marta
      - let mum see the baby ones
      - Give Joel access to Christmas.
      - Invite the cousins into the reunion set.
      - Grandpa keeps asking to see the graduation pictures.
      - tomas was on the trip too and he can't open the album
      - Everyone at the wedding should be able to browse these, Ines included.
  delete_photo:
    summary: Move photos to the trash
    does: remove
    fields: {photo: text}
    said:
      - Delete photo IMG_4410.
      - bin the blurry ones
      - Get rid of yesterday's screenshots.
      - Lose that selfie.
      - i never want to see that picture of me again
      - eleven of these twelve sunsets are just wasting space
      - That one's only the inside of my pocket.
  TagPerson:
    summary: Tag a person in a photo
    does: add
    fields: {photo: text, person: name}
    said:
      - Tag Aunt Rosa in this photo.
      - put a name to that face it's dev
      - Label the boy on the left as Eli.
      - Mark me in the team shot.
      - The woman it calls Unknown is my sister Carys.
      - this one should come up when i search for joel since he's in it
      - that's grandad in the hat and the app doesn't know it
  cropImage:
    summary: Crop a photo
    does: change
    fields: {photo: text, "ratio?": [square, wide, portrait]}
    said:
      - Crop this photo to a square.
      - trim off the left edge
      - cut it down to just our faces
      - Make the harbour shot 16 by 9.
      - There's far too much sky in this one.
      - my thumb is along the bottom and the frame should stop above it
      - It has to be tighter on Nora to work as a headshot.
  order_prints:
    summary: Order paper prints
    does: add
    fields: {photo: text, size: text, copies: number}
    said:
      - Order ten 6x4 prints of the beach photo.
      - run off a couple of glossies for nan
      - get this one blown up to a3
      - Have the christening set developed and posted.
      - I've got an empty 8 by 10 frame and this is the one for it.
      - gran has no phone so she needs these on paper
      - School wants a hard copy of a baby picture by the 4th.
  set_photo_date:
    summary: Set the date on which a photo was taken
    does: change
    fields: {photo: text, date: date}
    said:
      - Set the date of this photo to 6 June 1988.
      - backdate the scans to 1975
      - Fix the timestamp on DSC_0092, it was Easter Sunday.
      - Restamp these as last August.
      - The camera's clock was wrong, so Sicily shows up a year early.
      - my parents' wedding is filed under today but it was may 1969
      - This says 2001, and Eli wasn't born until 2015.
  HidePhoto:
    summary: Move a photo to the locked folder
    does: change
    fields: {photo: text}
    said:
      - Hide this photo in the locked folder.
      - tuck the passport scan out of sight
      - Put those behind my PIN.
      - Vault the last three.
      - Lena mustn't stumble on the ring pictures.
      - the kids borrow my phone and shouldn't see the shots of their presents
      - i need to keep the one of my stitches just not where people scroll
unserved:
  - Create a reminder to charge the camera.
  - share my location with marta
  - Delete Joel from my contacts.
  - Order a new lens cap.
  - set an alarm for sunrise
  - Hide the toolbar.
  - Tag that email as urgent.
  - the wifi password needs sharing with dev
  - Delete my search history.
  - Rotate IMG_4410 to the right.
  - make this one black and white
  - Everyone has red eyes in this and it needs correcting.
  - Sort the Sicily album oldest first.
  - use the harbour shot as my wallpaper
  - Stamp my watermark on the wedding photos.
  - this picture is far too dark and wants brightening
  - Restore the photos I trashed on Monday.
  - untag me from the team shot
  - Tomas and I have split up, so he shouldn't have the album any more.
  - Bring the ring pictures back out of the locked folder.
  - cancel my print order
  - Undo the crop on Nora's portrait.
  - i'm out of space and need the 200 gb plan
  - turn on backup over mobile data
  - Book a photographer for 12 July.
  - The camera should shoot RAW from now on.
talk:
  - Who can see the Sicily album?
  - i deleted about a thousand last night
  - How much are 6x4 prints?
  - Find photos with Rosa tagged.
  - when was this one taken
  - The square crop really suits it.
  - Are hidden photos backed up?
  - mum shared a lovely album at easter
  - I do miss having prints in shoeboxes.
  - How long do things stay in the trash?
  - it tagged the dog as uncle phil once
  - some year i may get round to making albums
