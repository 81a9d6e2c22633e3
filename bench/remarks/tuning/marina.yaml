# Model-written and model-labelled.
tools:
  reserve_berth:
    summary: Reserve a visitor berth
    does: add
    fields: {vessel: name, arrival: date, "nights?": number}
    said:
      - Reserve a berth for Kittiwake on 3 July.
      - save us a spot on the pontoon tonight
      - Hold a slip for a 38-footer, two nights.
      - Find Halcyon somewhere to tie up and put our name on it.
      - We're an hour out with nowhere to moor.
      - gale coming so we've decided to spend the weekend in your harbour
      - my brother's ketch arrives friday and will need a space
  ReassignBerth:
    summary: Move a vessel to a different berth
    does: change
    fields: {vessel: name, berth: code}
    said:
      - Move Osprey to berth C14.
      - shift us nearer the showers
      - Swap Tern onto the hammerhead.
      - Marlin over to B2.
      - We touch bottom every low tide where you've put us.
      - the catamaran is too wide for d7 but e1 would take her
      - I can't stand another night moored beside that generator.
  scheduleHaulOut:
    summary: Schedule a lift out of the water
    does: add
    fields: {vessel: name, date: date}
    said:
      - Schedule a haul-out for Petrel on 20 October.
      - get her up on the hard next week
      - crane juniper ashore monday
      - Put me down for the travel hoist.
      - The surveyor needs to see the hull dry on the 8th.
      - season's over and she's wintering on land
      - We clipped a rock and I have to get at the keel.
  schedule_pump_out:
    summary: Schedule a holding tank pump-out
    does: add
    fields: {vessel: name, "time?": time}
    said:
      - schedule a pump out for ten tomorrow
      - send the honey wagon round to a9
      - Empty Tern's black water.
      - Have the waste tank sucked dry before we sail.
      - The heads are backing up because the tank's full.
      - six of us aboard for a week and the sewage gauge is in the red
      - Halcyon's holding tank won't last another day.
  fuel.order:
    summary: Order fuel for a vessel
    does: add
    fields: {vessel: name, litres: number, "type?": [diesel, petrol]}
    said:
      - Order 200 litres of fuel for Marlin.
      - top her up with diesel
      - Brim both tanks before Saturday.
      - Forty of unleaded for the RIB.
      - we're running on fumes and leave for cherbourg at dawn
      - the needle's on a quarter and that won't get us home
      - Osprey will want 90 litres before the delivery trip.
  enable_shore_power:
    summary: Turn on electricity at a berth
    does: change
    fields: {berth: code}
    said:
      - turn on shore power at c14
      - liven up our pedestal
      - Give B2 some juice.
      - Hook us up to the mains.
      - We've plugged in, but the socket hasn't been activated.
      - batteries are nearly flat and we need 240 volts at the boat
      - I'll be running a dehumidifier aboard from tonight, so I need electric.
  RevokeGateFob:
    summary: Revoke a pontoon gate fob
    does: remove
    fields: {fob: code}
    said:
      - Revoke gate fob 0417.
      - kill my old key tag
      - Block the skipper's swipe card.
      - Stop Denny's pass from opening the pontoons.
      - I dropped my fob somewhere in town and anybody could have it.
      - our deckhand quit and he shouldn't be able to get through the gate
      - tag 88 was in the jacket that got stolen
  createWorkOrder:
    summary: Create a boatyard repair job
    does: add
    fields: {vessel: name, work: text}
    said:
      - Create a repair job for Petrel's bilge pump.
      - get the yard to look at my gearbox
      - Have a rigger replace the forestay.
      - new anodes on juniper please
      - The engine overheats after ten minutes.
      - there's a leak round the forehatch that i can't fix myself
      - We've decided to let your lads redo the gelcoat.
unserved:
  - Reserve a table at the yacht club for eight.
  - order a chart of the solent
  - schedule my vhf exam for 2 may
  - Move my direct debit to the 15th.
  - turn on the sauna
  - Revoke my consent to marketing emails.
  - Create a crew list for the regatta.
  - we need two bags of ice ordering
  - Turn on the radio in the harbour office.
  - List Kittiwake for sale at £42,000.
  - register osprey under the dutch flag
  - Petrel's insurance is up on the 1st and needs renewing.
  - Paint a new number on berth C14.
  - email me a receipt for the fuel
  - Engrave my name on fob 0417.
  - the boat's called solace now so her registration must be changed
  - cancel our visitor berth for 3 july
  - put juniper back in the water
  - Disconnect the shore power at B2.
  - My fob turned up, so it needs to work again.
  - call off tomorrow's pump out
  - I fixed the gearbox myself, so withdraw that job.
  - Enter us in Sunday's race.
  - i want a locker for the winter
  - Post the storm warning on the noticeboard.
  - The laundry ate my £4 and I'd like it back.
talk:
  - how deep is berth c14 at low water
  - we hauled out in november last year
  - What's diesel a litre today?
  - Is shore power metered here?
  - the pump out only took five minutes
  - Show me the open work orders on Petrel.
  - Denny handed his fob in yesterday.
  - do visitors usually reserve in august
  - Some day I'd love a berth in the Med.
  - Osprey looks better since they moved her.
  - who's scheduled for the hoist on monday
  - That gate has squeaked for years.
