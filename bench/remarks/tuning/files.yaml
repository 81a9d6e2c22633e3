# Model-written and model-labelled.
tools:
  move_file:
    summary: Move a file to another folder
    does: change
    fields: {file: name, destination: name}
    said:
      - Move the file budget.xlsx to the Finance folder.
      - drag the deck over to q3
      - Tuck those scans away under Receipts.
      - Shift Noemi's report into Final.
      - The lease is sitting in Downloads when it belongs in Legal.
      - i saved the logo in the wrong place it should be in brand
      - We agreed the minutes live under Board from now on.
  files.rename:
    summary: Renames a file.
    does: change
    fields: {file: name, new_name: text}
    said:
      - Rename the file draft2.docx to Proposal.
      - call that pdf signed lease
      - Retitle the spreadsheet Forecast 2027.
      - Take the word final out of the deck's name.
      - Nobody can tell that IMG_4471 is the floor plan, it needs a proper name.
      - there's a typo in the filename it should say february
      - The client expects the file to be called Acme-SOW.
  createFolder:
    summary: Create a folder
    does: add
    fields: {name: text, "parent?": name}
    said:
      - Create a folder called Tenders.
      - make a new directory under clients for brightwell
      - Set up a place in the drive for the offsite photos.
      - Start a 2027 subfolder.
      - We've nowhere to keep the audit papers yet.
      - each project gets its own folder and heron hasn't got one
      - I need an empty directory for Monday's uploads.
  permissions.create:
    summary: Share a file or folder with a person
    does: add
    fields: {item: name, person: email, "role?": [viewer, editor]}
    said:
      - Share the roadmap file with lina@example.com.
      - let omar into the design folder
      - Give the accountant edit rights on the cash book.
      - Open the deck up to Petra, view only.
      - Sven says he gets a request-access screen on the brief.
      - the new hire has to be able to see onboarding
      - We decided the agency can work in the Assets folder.
  trash_item:
    summary: Move a file or folder to the trash
    does: remove
    fields: {item: name}
    said:
      - Move old-notes.txt to the trash.
      - bin the duplicate invoice
      - Chuck out the Temp folder.
      - get rid of that blurry scan
      - Nobody needs the 2018 price list any more.
      - I uploaded my payslip by accident and it can't stay on the drive.
      - copy of copy of plan is just clutter
  CopyObject:
    summary: Make a copy of a file
    does: add
    fields: {file: name, "destination?": name}
    said:
      - make a copy of the budget file
      - duplicate the proposal template
      - Clone last year's deck for me.
      - Run off a second version of rota.xlsx that I can scribble on.
      - I want to experiment on the model without touching the original.
      - both teams need their own tracker starting from this one
      - The price sheet should be in Sales too, as well as where it is.
  restore_version:
    summary: Restore an earlier version of a file
    does: change
    fields: {file: name, version: text}
    said:
      - restore tuesday's version of the forecast
      - roll the handbook back to before lunch
      - Rewind plan.docx to revision 12.
      - undo everything kai did to the sheet today
      - Someone overwrote all the formulas and yesterday's was fine.
      - we liked the deck better as it was on the 4th
      - My sync wiped out three chapters that were in it this morning.
  compress:
    summary: Pack files into a zip archive
    does: add
    fields: {items: text}
    said:
      - pack the tender files into a zip archive
      - zip up the photos
      - bundle the march invoices into one compressed file
      - Squash the Logs folder down into an archive.
      - The portal only accepts a single zip and I have twelve documents.
      - those drawings need to be one compressed download
      - Rhea wants the whole Evidence folder as a .zip.
unserved:
  - Move my 3 pm with Omar to Friday.
  - rename the slack channel to launch
  - Create a user account for Petra.
  - Share my screen with the room.
  - copy sven in on that email
  - The power in the annexe needs restoring.
  - Pack the trade show stand for shipping.
  - trash that voicemail
  - we need a poll created for the offsite date
  - Print budget.xlsx double-sided.
  - translate the handbook into polish
  - The lease needs my signature on it.
  - Put a watermark on the proposal.
  - colour the finance folder green
  - That PDF should be scanned for viruses.
  - Transcribe interview.mp3.
  - Stop sharing the roadmap with Lina.
  - unzip the photos archive
  - The agency's contract ended, so their access to Assets has to go.
  - Extract everything from evidence.zip.
  - kick omar out of the design folder
  - Petra shouldn't be able to see the deck any longer.
  - Buy another terabyte of storage.
  - my laptop needs the sync client installed
  - order a new scanner for reception
  - Two-factor should be compulsory on the drive.
talk:
  - Where did you move the lease?
  - who is the roadmap shared with
  - i renamed it yesterday
  - How long do things stay in the trash?
  - list the versions of the forecast
  - Kai made a copy back in June.
  - The zip came to 340 MB.
  - what's in the tenders folder
  - Folders within folders make my head hurt.
  - Find the newest file from Noemi.
  - i'll share it myself once it's done
  - Restoring that version saved my afternoon.
