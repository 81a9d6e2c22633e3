# Model-written and model-labelled.
tools:
  shareFile:
    summary: Share a file or folder with someone
    does: add
    fields: {file: name, recipient: email, "role?": [viewer, commenter, editor]}
    said:
      - Share the pitch deck with lorna@example.com.
      - Can you share the Q3 folder with Idris as an editor?
      - share my draft with the legal team view only
      - Let Bettina see the floor plans.
      - Open up the pricing sheet to the agency so they can comment.
      - give hugo edit rights on the proposal
      - The auditor is going to need to read the board pack.
      - Maeve says she clicks on the report and it tells her to request access.
      - anil is writing this with us now so he should be on the doc
      - Roadmap to Cleo, read-only.
      - Share Budget 2026 with noor@example.com as a viewer.
      - share the wedding photos with hugo@example.com
  permissions_revoke:
    summary: Stops sharing a file with a person
    does: remove
    fields: {file: name, person: name}
    said:
      - Stop sharing the salary sheet with Owen.
      - Revoke the agency's access to the brand folder.
      - unshare the contract draft from petra
      - Take Luis off the strategy doc.
      - Cut the old supplier out of our Dropbox folder.
      - kick the freelancer off that spreadsheet
      - The client really shouldn't be able to see our internal notes.
      - Jun's placement is over, so I don't want him in the research files any longer.
      - I shared the appraisal with the wrong Sarah. >> Quick, take it away from her.
      - so the tender thing um greg can still open it and he can't he mustn't so get him off
      - Stop sharing the org chart with Bettina.
      - Could you unshare Project Heron from Luis?
  trashFile:
    summary: Move a file to the trash
    does: remove
    fields: {file: name}
    said:
      - Delete the file called Budget old copy.
      - Put last year's price list in the trash.
      - please delete the duplicate scan
      - Bin the first draft.
      - Chuck out that blank spreadsheet.
      - get rid of the screenshots in the project folder
      - We have no use for the 2019 brochure any more and it's only confusing people.
      - That passport scan isn't something we're allowed to keep.
      - There's an Untitled 7 in here with nothing in it. >> That can go.
      - ditch version two
      - Delete Scan0107.
      - trash the old holiday rota please
  restoreFile:
    summary: Restore a file from the trash
    does: add
    fields: {file: name, "folder?": name}
    said:
      - Restore the supplier list from the trash.
      - Could you recover the minutes I deleted yesterday?
      - restore the logo files to the brand folder
      - Fish the old handbook out of the bin.
      - Bring back the forecast that Theo got rid of.
      - undelete my essay
      - Oh no, I've just binned the only copy of the tender.
      - It turns out we do need that deleted lease after all.
      - The survey results are sitting in the recycle bin. >> I want them back where they were.
      - get invoice template back
      - Restore Costings v2.
      - Can you recover the slides I binned on Monday?
  files.rename:
    summary: Rename a file
    does: change
    fields: {file: name, new_name: text}
    said:
      - Rename Scan0042 to Office Lease.
      - Can you change the name of the deck to Spring Launch?
      - rename this one meeting notes june
      - Call that spreadsheet Headcount Plan instead.
      - Retitle the policy as Staff Handbook.
      - stick the word approved on the end of the filename
      - We're going with Project Heron as the title of that document.
      - The file name says Febuary and it ought to say February.
      - final final v3 is a silly name it should just be annual report
      - new filename costings
      - Rename IMG_2231 to Site Entrance.
      - rename the deck to autumn review
  moveToFolder:
    summary: Move a document into another folder
    does: change
    fields: {file: name, folder: name}
    said:
      - Move the signed lease into the Legal folder.
      - Please move those photos to Marketing.
      - move my notes to the team drive
      - File the insurance certificate under Compliance.
      - Drag the old proposals over to Archive.
      - pop that pdf in with the other receipts
      - The CVs belong in Recruitment, not on the top level.
      - I saved the quote in the wrong client's folder, it's meant to be in Ashby.
      - Where should the risk register live? >> Let's keep it in Governance.
      - slides into october folder
      - Move the Ashby quote into Clients.
      - Please put the March payslips under Payroll.
  createSignatureRequest:
    summary: Send a document out for e-signature
    does: add
    fields: {document: name, signer: email, "due?": date}
    said:
      - Send the NDA to ravi@example.com for signature.
      - Request a signature from the landlord on the lease by Friday.
      - send the offer letter out to be signed
      - DocuSign the contract over to Marguerite.
      - Get the client's autograph on the statement of work.
      - have both directors e sign the resolution
      - We can't start until Tobias has put his name to the agreement.
      - The terms are agreed, so all it needs now is her signature.
      - someone has to get the consent form signed by the parents this week
      - waiver to jill for signing
      - Send the tenancy agreement to jill@example.com to sign by 4 June.
      - get tobias to e sign the waiver
  voidEnvelope:
    summary: Cancel a pending signature request
    does: remove
    fields: {document: name, "reason?": text}
    said:
      - Cancel the signature request on the Ashby contract.
      - Void the envelope we sent to Ravi.
      - cancel the signing for the offer letter
      - Pull the NDA back before he signs.
      - Recall that DocuSign, it has the wrong start date.
      - withdraw the agreement that's out for signature
      - The deal is off, so they mustn't be able to sign that.
      - I've sent the old terms out for signing and I need it stopped.
      - The lease is still waiting on their signature. >> Call it off, we're renegotiating.
      - void nda request
      - Cancel the DocuSign on Marguerite's contract.
      - Void the NDA that's waiting for Ravi to sign.
talk:
  - Who can see the salary sheet?
  - has ravi signed yet
  - Find the latest version of the handbook.
  - I shared it with the whole team on Monday.
  - Show me what's in the trash.
  - how do i rename a folder on the ipad
  - Deleted files are kept for thirty days.
  - Read me the termination clause.
  - I'd like to know who moved the floor plans.
  - that deck is far too long
  - The lease was signed on 12 May for £28,000 a year.
  - If they come back with changes, we may have to send it round again.
  - Eventually the whole drive could do with a clear-out.
  - i'll file those myself tonight
  - List everything that's waiting for a signature.
  - Is an electronic signature legally binding in Spain?
  - Petra told me she'd restored it already.
  - give me a summary of the proposal
  - I'm looking for a spreadsheet with Heron in the title.
  - We're using about 80 per cent of our storage.
  - Leave the old draft where it is, please.
  - what did this file used to be called
  - Check when the contract was last edited.
  - Their lawyer cancelled the request from her end.
  - Nobody ever follows the naming convention.
  - tell me how many pages the tender is
  - Can a viewer download a copy?
  - Hugo's comments were really helpful.
  - I still prefer signing things with a pen.
  - sorry i was reading the wrong page
  - Why did Luis lose access?
  - The scans all land in a folder called Inbox.
  - What changed between version two and version three?
  - we took the agency off it when their contract ended
  - Search the drive for anything mentioning Ashby.
  - Suppose it leaked, how bad would that be?
  - The printer's making that noise again, listen.
  - where do the board papers live
  - Both directors have copies already.
  - Good, that's the one I meant.
unserved:
  - Translate the handbook into Polish and save a copy.
  - Print twenty copies of the agenda.
  - move my dentist appointment to thursday
  - Rename the sales channel to revenue.
  - Merge those three PDFs into one.
  - cancel our storage subscription
  - Restore the customer database from last night's backup.
  - We need a watermark putting on every page.
  - Share my screen with Idris.
  - stop sharing my location with the team
  - Delete Owen's user account.
  - Could you restore the default keyboard shortcuts?
  - Rename the office wifi network to Heron Guest.
  - move 500 pounds into the petty cash account
  - Send a courier to Ashby's office at three.
  - Cancel Friday's lunch order, please.
  - Convert the pitch deck to PDF.
  - password protect the salary sheet
  - Can you compress the brand folder into a zip?
  - Spell-check the Staff Handbook before Monday.
  - add page numbers to the board pack
  - I'd like the Q3 report split into one file per chapter.
  - Take my signature off the lease that we completed in May.
  - unsign the nda i signed yesterday
  - Undo the edits Theo made to the forecast this morning.
  - Stop the trash from emptying itself after 30 days.
  - Retract the comment I left on page 4 of the tender.
  - Buy another 2 TB of storage.
  - scan these receipts for me
  - Would you install the desktop sync app on Cleo's laptop?
  - Turn on two-step sign-in for everybody.
  - book the shredding van for the 20th
