# Model-written and model-labelled.
tools:
  workOrders.release:
    summary: Release a production order to the shop floor
    does: add
    fields: {product: text, quantity: number, "line?": name}
    said:
      - Release a production order for 800 hinges on line 2.
      - kick off a run of the blue housings
      - Put five hundred brackets into production.
      - Have the night shift knock out 60 more axles.
      - we're two hundred lids short for friday and they need making
      - Sales just landed 3,000 valves, so the floor has to get going on them.
      - Planning agreed line 4 builds the gearboxes next.
  stopLine:
    summary: Stop a production line
    does: change
    fields: {line: name, "reason?": text}
    said:
      - stop line three
      - Kill the bottling conveyor.
      - Bring packing to a halt right now.
      - shut down the paint line
      - There's a guard hanging off line 1 and it's still running!
      - Every part coming off B is bent, we can't let it keep going.
      - somebody's sleeve is caught in the filler line
  quarantine_lot:
    summary: Place a lot on quality hold
    does: change
    fields: {lot: code, "reason?": text}
    said:
      - Quarantine lot L-2291.
      - red tag this morning's batch of seals
      - Ring-fence everything from heat 774.
      - Freeze the Tuesday castings until QA have looked.
      - the samples from 5530 failed so none of it can ship for now
      - We suspect swarf in that batch and nobody should touch it yet.
      - The resin was out of date, which puts lot 88 in doubt.
  log_scrap:
    summary: Logs scrapped parts against an order
    does: add
    fields: {"order?": code, quantity: number, "cause?": text}
    said:
      - Log 14 scrapped parts on WO-610.
      - write off nine housings for porosity
      - Book thirty lids as waste.
      - put down six rejects against my job
      - Twelve shafts came out undersize and went in the bin.
      - The count is off because yesterday's 40 duds were never entered.
      - we lost twenty blanks setting up and that has to be accounted for
  log_downtime:
    summary: Logs a period of machine downtime
    does: add
    fields: {machine: name, minutes: number, "cause?": text}
    said:
      - log 45 minutes of downtime on press 6
      - Book an hour lost on the lathe for no material.
      - Chalk up twenty minutes to the jam on the capper.
      - Note that the welder stood idle from two till three.
      - the moulder was out for half an hour and the oee doesn't show it
      - We lost ninety minutes on CNC 2 to the power cut, and that belongs in the figures.
      - This morning's stoppage on the saw, 25 minutes, isn't recorded.
  CreateMaintenanceRequest:
    summary: Request a repair from maintenance
    does: add
    fields: {machine: name, problem: text}
    said:
      - Create a maintenance request for the leaking press.
      - get a fitter out to the compressor
      - Have someone look at the spindle on mill 5.
      - call the sparkies about the robot's dead pendant
      - The bearing on the mixer is screaming again.
      - There's oil all over the floor under machine 12.
      - the labeller keeps jamming and we can't fix it ourselves
  set_setpoint:
    summary: Set a process parameter on a machine
    does: change
    fields: {machine: name, parameter: [temperature, pressure, speed], value: number}
    said:
      - Set the temperature on oven 2 to 185.
      - crank the extruder up to 90 rpm
      - Back the clamp off to 120 bar.
      - Dial the sealer down to 160 degrees.
      - the coating isn't curing at 170 it needs 190
      - Engineering decided the belt should run at twelve metres a minute.
      - The spec says six bar and the riveter is on eight.
  assignOperator:
    summary: Assign an operator to a workstation
    does: change
    fields: {operator: name, station: name}
    said:
      - Assign Bogdan to station 7.
      - stick leila on the press brake
      - Move Curtis over to final assembly.
      - have wanda cover the grinder
      - Nobody is on inspection and Hugo is free.
      - We agreed Mina runs the laser today.
      - packing is swamped so that's where jed should be
talk:
  - Why did line three stop?
  - how much scrap did we make last week
  - Lot 88 was in quarantine for a month.
  - what's oven 2 set to
  - Show me the downtime by machine.
  - Maintenance fixed the mixer on Sunday.
  - who's on the laser today
  - That press is older than I am.
  - We released eleven orders yesterday.
  - i wonder if a second shift would ever pay
  - Is WO-610 finished?
  - Wanda is the best operator we've had.
unserved:
  - Release the March payslips.
  - stop the newsletter coming to my inbox
  - That dodgy email attachment should be quarantined.
  - log me out of the canteen terminal
  - Bogdan needs a locker assigning.
  - set a reminder for the safety walk at ten
  - We agreed to create a suggestion box page on the intranet.
  - log my 40 miles of travel to the trade show
  - The radio in the break room has to stop, it's awful.
  - Rename line 3 to Cell C.
  - lot l-2291 needs its barcode labels printed
  - Sell the old lathe at auction.
  - the operators all need new photo badges
  - Export the downtime log for the board.
  - Press 6 has to go on the insurance schedule.
  - email the scrap report to head office
  - Restart line three, it's clear now.
  - qa passed l-2291 so it can come out of quarantine
  - Delete the scrap entry on WO-610.
  - the compressor's fine so cancel the fitter
  - That downtime record was a mistake and should be erased.
  - The hinge order has fallen through, pull it back off the floor.
  - we're running low on ear plugs
  - Book the ISO auditor for 4 October.
  - Leila's overtime needs approving.
  - arrange a factory tour for the college
