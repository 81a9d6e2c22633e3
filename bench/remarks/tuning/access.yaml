# Model-written and model-labelled.
tools:
  users_create:
    summary: Creates a user account
    does: add
    fields: {full_name: name, "email?": email, "start_date?": date}
    said:
      - Create an account for Imogen Rusk, imogen.rusk@example.com.
      - Can you add a new user for the warehouse temp?
      - make a user account for pavel he starts on the ninth
      - Get Delphine set up on the system.
      - Spin up a login for the contractor, please.
      - onboard the new graduate in active directory
      - We've got a new receptionist, Alma Reyes, joining on Monday.
      - My intern is sitting here and doesn't exist on the network yet.
      - kofi accepted the offer so he'll need a username
      - new starter joss whitby
      - Create a login for Tomasz Wren, starting 6 July.
      - set up maribel okoye as a new starter
  suspendUser:
    summary: Suspend a user's account
    does: remove
    fields: {user: name, "effective?": date, "reason?": text}
    said:
      - Suspend Gareth Pole's account straight away.
      - Please disable the user tmorris from Friday.
      - deactivate the account of the summer temp
      - Shut Lena out of everything until HR have finished.
      - Pull the plug on that consultant's login.
      - offboard raj at the end of today
      - Colin left the company yesterday and he shouldn't still be able to sign in.
      - Somebody is using Bea's account from abroad and it has to be stopped.
      - Is the old auditor's login still live? >> It is, so switch it off.
      - yeah so dmitri um he's gone walked out this morning so freeze him the whole account
      - Suspend dkowalski as of five o'clock.
      - could you disable fenella's login
  addGroupMember:
    summary: Add a user to a security group
    does: add
    fields: {user: name, group: name}
    said:
      - Add Yasmin to the Finance group.
      - Could you put me in VPN Users?
      - add oliver to the developers security group
      - Give Hattie the same payroll access as the rest of her team.
      - Let the new analyst into the reporting drive.
      - hook marcus up with admin rights
      - Noor is joining Legal, so she'll need to get at their stuff.
      - I keep getting access denied on the design share and I'm supposed to be working in it.
      - we've agreed that tess should be one of the helpdesk admins
      - Sam into Marketing.
      - Add Rufus to Payroll Approvers.
      - put jmensah in domain admins please
  removeGroupMember:
    summary: Remove a user from a security group
    does: remove
    fields: {user: name, group: name}
    said:
      - Remove Declan from Domain Admins.
      - Take me out of the Sales group, please.
      - remove the two interns from vpn users
      - Revoke Anya's payroll access.
      - Boot the agency out of the web editors.
      - strip phil of his admin rights
      - Wen has moved to support and has no business in the HR folders any more.
      - The audit says Carla can't stay in Approvers.
      - Ed is still in the board group. >> He shouldn't be, drop him.
      - mo off finance
      - Remove Saskia from VPN Users.
      - Would you take Hugh out of Developers?
  resetPassword:
    summary: Reset a password and send a temporary one
    does: change
    fields: {user: name, "send_by?": [sms, email]}
    said:
      - Reset my password, please.
      - Can you reset the password for jbanerjee and text it to her?
      - change arthur's password to a temporary one
      - Issue Flo with fresh credentials.
      - I'd like a new passphrase sent to my phone.
      - sort me out with a different password for windows
      - I've come back from holiday and can't for the life of me remember what I log in with.
      - Stefan typed his password into a phishing page, so he needs a new one.
      - it says my password has expired and won't let me pick another
      - forgot password
      - Reset Odile's Windows passphrase and email her the new one.
      - reset what jbanerjee signs in with and text her a temporary one
  unlock_account:
    summary: Unlock an account after failed sign-ins
    does: add
    fields: {user: name}
    said:
      - Unlock Priti's account, would you?
      - Please unlock user hlindqvist.
      - can you unlock me
      - Clear the lockout on the front desk login.
      - Let Bruno back in, he had caps lock on.
      - unblock my sign in please
      - I know my password, I just mistyped it five times and now it says too many attempts.
      - The director is locked out and he's presenting in ten minutes.
      - Her account tripped the limit at 9.02. >> Okay, free it up.
      - locked out again help
      - Unlock Marguerite, she's had too many goes.
      - Please unlock the kiosk2 login.
  Devices.Assign:
    summary: Assign a device to a member of staff
    does: change
    fields: {asset_tag: code, user: name}
    said:
      - Assign laptop LT-0932 to Imogen.
      - Can you reassign that tablet to the night manager?
      - assign the spare phone to keith
      - Put the new MacBook under Zara's name.
      - Book the ThinkPad out to me.
      - move colin's old machine over to pavel
      - Alma is going to have the desktop from room four.
      - The register still has PH-221 down as Lou's, but it belongs to Nina now.
      - we've decided the big workstation goes to the video editor
      - LT-1140, that's Ben's now.
      - Assign the Surface Pro to Bilal.
      - allocate ph-340 to nina from today
  wipeDevice:
    summary: Remotely erase a device
    does: remove
    fields: {asset_tag: code, "reason?": text}
    said:
      - Wipe laptop LT-0418 remotely.
      - Please erase my old work phone.
      - do a remote wipe on the reception tablet
      - Nuke that iPhone before anyone gets into it.
      - Take the returned Dell back to factory settings.
      - blank everything on tb-77
      - My laptop was stolen from the car and it's full of client data.
      - Those machines go to charity tomorrow and there mustn't be a thing left on them.
      - The phone never turned up at lost property. >> Then we'd better zap it.
      - erase lt-300
      - Erase Colin's iPad.
      - Can you wipe the Chromebook that was left on the train?
talk:
  - Who is in Domain Admins at the moment?
  - when does my password expire
  - Show me all the accounts that haven't been used since January.
  - I unlocked him about ten minutes ago.
  - How do I change my own password on a Mac?
  - check which laptop zara has
  - Tell me why Gareth was suspended.
  - Passwords have to be fourteen characters now.
  - We wiped thirty machines during the office move.
  - i'd like to know what groups i'm in
  - If the contractor stays on, we might think about giving him more access.
  - One of these years we'll tidy up all those old groups.
  - I'll take Declan out of there myself after lunch.
  - the new laptops are so much lighter
  - List the devices that are out of warranty.
  - Does a remote erase work when the phone is switched off?
  - Her manager said she'd been added weeks ago.
  - give me the serial number for lt-0932
  - Each licence costs us £19 a month.
  - It's working now, thanks ever so much.
  - I'm trying to find out who created this account.
  - how many tries do you get before it locks
  - Two-factor is a pain but I see the point.
  - The outage lasted from 8.15 until about nine.
  - Look up the last sign-in for tmorris.
  - No need to reset anything, I've just remembered it.
  - is the vpn slow for everyone today
  - What's the difference between suspending and deleting someone?
  - Imogen started on the third and she's settling in well.
  - Read me the error message exactly as it appears.
  - at my last job everybody had admin rights
  - Bear with me, my screen is just loading.
  - Which group controls the payroll drive?
  - Security reckon the phishing test caught twelve people.
  - find the ticket about the reception tablet
  - A locked account usually clears by itself in half an hour.
  - Had it been encrypted, I wouldn't have worried.
  - morning how was your weekend
  - Can you see whether Pavel has logged in yet?
  - The desk is staffed until six on weekdays.
unserved:
  - Create a new security group for the Lisbon office.
  - Restore the files that were erased from my laptop.
  - reset the router on the second floor
  - Unlock the server room door for the engineer.
  - Please install Photoshop on my machine.
  - i need a second monitor ordering
  - Assign this ticket to the network team.
  - Remove the old printer from the print server.
  - Create a shared calendar for the helpdesk rota.
  - suspend the nightly backup job until sunday
  - Could you add a DNS record for intranet.example.com?
  - Remove the Zoom plug-in from Outlook on LT-0932.
  - Please reset the page counter on the third-floor copier.
  - unlock cell b12 in the budget spreadsheet
  - Erase last Tuesday's CCTV footage.
  - Assign parking bay 14 to Imogen Rusk.
  - Rename the Finance group to Finance and Payroll.
  - export all the user accounts to a csv for the auditors
  - I'd like Hattie's two accounts merged into one.
  - Extend the warranty on laptop LT-1140 by a year.
  - can you print an asset label for the reception tablet
  - Encrypt Zara's MacBook before she flies on the 12th.
  - Call off the remote wipe on PH-221, she's found it!
  - put my old password back the way it was
  - Undo the erase on TB-77, please.
  - Bring back the Contractors group that got deleted on Friday.
  - cancel the password reset you queued for arthur
  - Renew the SSL certificate before 30 June.
  - Would you release the email from Kessler that's stuck in quarantine?
  - forward my desk phone to extension 4417
  - Schedule phishing training for the whole of Sales.
  - We need the projector in room four repairing.
