# Model-written and model-labelled.
tools:
  create_incident:
    summary: Declare a new incident
    does: add
    fields: {title: text, "severity?": [sev1, sev2, sev3]}
    said:
      - declare an incident for the checkout errors
      - open a sev2 for slow logins
      - Raise the alarm formally, the API is down.
      - Spin up an outage record for Frankfurt.
      - Nobody can pay and we don't have an incident going yet.
      - this is bad enough to be treated as an official outage
      - Three customers report missing data, so we're calling it an incident.
  alerts.acknowledge:
    summary: Acknowledge an alert
    does: change
    fields: {alert: code}
    said:
      - acknowledge alert 5531
      - ack the disk one
      - Tell the pager I'm on it.
      - Mark the CPU warning as seen.
      - I'm already looking at that alert and it should know before it escalates.
      - yusuf has picked up 7720 but it still shows as unanswered
      - That page is mine, I've got it, it can stop chasing people.
  resolveIncident:
    summary: Mark an incident as resolved
    does: change
    fields: {incident: code}
    said:
      - Resolve incident INC-204.
      - close out the login outage
      - Call the all-clear on 311.
      - wrap up this morning's sev1
      - Error rates have been normal for an hour, so INC-88 is over.
      - The DNS thing was fixed yesterday and it's still showing as active.
      - we all agree the outage is done
  page_responder:
    summary: Pages a person or team
    does: add
    fields: {who: name, "message?": text}
    said:
      - page the database team
      - wake up ingrid
      - Get whoever's on call for networking in here.
      - Buzz Tariq about the queue backlog.
      - We can't fix this without someone from storage, right now.
      - only lucia knows this system and she hasn't been alerted
      - It's time the security on-call was pulled in.
  CreateScheduleOverride:
    summary: Create an override on the on-call schedule
    does: add
    fields: {user: name, start: date, "end?": date}
    said:
      - Create an on-call override for Ben on 12 May.
      - put me on the pager tonight instead of sara
      - Swap Niko in for the weekend shift.
      - Hand Thursday's on-call to Amara.
      - I'm at a wedding on Saturday and Leo said he'd cover.
      - dana is off sick so raj is carrying the pager today
      - The rota says Kim for the 24th but we agreed it'll be Paulo.
  statuspage.post_update:
    summary: Post an update to the public status page
    does: add
    fields: {message: text}
    said:
      - Post a status page update saying we're investigating.
      - tell the public a fix is rolling out
      - Put up a notice that uploads are delayed.
      - Let customers know we've found the cause.
      - our status site has said nothing new for two hours and people deserve word
      - users should hear that we expect recovery by 4 pm
      - The public page ought to mention that only Europe is affected.
  update_severity:
    summary: Change the severity of an incident
    does: change
    fields: {incident: code, severity: [sev1, sev2, sev3]}
    said:
      - Change the severity of INC-190 to sev1.
      - bump this up to a two
      - Knock the email outage down a level.
      - downgrade 412 to sev3
      - It's hitting every region now, so sev3 is far too low.
      - Only two users are affected, this isn't really a sev1.
      - we've decided the cache incident counts as top severity
  monitors.delete:
    summary: Delete a monitor
    does: remove
    fields: {monitor: name}
    said:
      - Delete the monitor for the old FTP server.
      - scrap the legacy ping check
      - Rip out that heartbeat probe for good.
      - Get rid of queue-depth-v1.
      - We shut that host down in April and its check has no reason to exist.
      - there are two identical latency monitors and one has to go
      - The team voted to do away with the swap usage check.
unserved:
  - Create a dashboard for API latency.
  - acknowledge receipt of the supplier's invoice
  - Resolve the merge conflict in config.py.
  - Post this parcel to the Dublin office.
  - change my profile photo
  - Delete the recording of Tuesday's standup.
  - We need a Jira project created for reliability work.
  - update the firmware on switch 4
  - that comment thread in the design doc should be resolved
  - Export incident INC-204 as a PDF.
  - raise the threshold on the latency monitor to 800 ms
  - the status page needs our new logo
  - Rename the on-call schedule to Platform Primary.
  - clone the heartbeat monitor for tokyo
  - Our status page should move to its own domain.
  - Print the on-call schedule for June.
  - Unacknowledge alert 5531.
  - i need the ftp monitor we deleted back
  - Take down the status post from 9.15.
  - That page to Ingrid went out in error and must be recalled.
  - erase inc-311 from the records altogether
  - Undelete queue-depth-v1.
  - Restart the Redis cluster.
  - tariq is owed 200 pounds of on call pay
  - Book a room for Friday's postmortem.
  - The logs have to be kept for ninety days from now on.
talk:
  - Who's on call tonight?
  - ingrid acknowledged it at 3.12
  - How long did INC-204 take to resolve?
  - I got paged four times last week.
  - what does the status page say
  - What separates a sev1 from a sev2?
  - Show me the overrides for May.
  - that monitor caught the last outage
  - We declared eleven incidents in the spring.
  - I wonder if other teams get this many alerts.
  - read me the timeline for 311
  - leo posted the update himself
