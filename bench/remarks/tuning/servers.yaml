# Model-written and model-labelled.
tools:
  createDeployment:
    summary: Deploy a version of a service
    does: add
    fields: {service: name, "version?": code, "environment?": [dev, staging, production]}
    said:
      - Deploy checkout 4.12.0 to production.
      - can you deploy the latest api build to staging
      - Release the new version of the search service.
      - Ship it to prod.
      - roll out the hotfix
      - Let's push v2.8 of billing live.
      - All the tests are green, so the gateway is good to go out.
      - QA can't start until my branch is on staging.
      - Customers need that patch tonight.
      - auth 3.1, prod, go
      - Deploy invoicer 1.9.3 to staging, please.
      - can you push the notifications build to prod
  rollbackDeployment:
    summary: Roll a service back to its previous version
    does: remove
    fields: {service: name, "to_version?": code}
    said:
      - Roll back the checkout service.
      - please roll billing back to 2.7.4
      - Can we go back to the previous version of the API?
      - Revert this morning's release.
      - back that deploy out now
      - Undo whatever just went to prod.
      - The new build is throwing 500s everywhere and the old one was fine.
      - We were better off on yesterday's gateway, I want that one running again.
      - Logins broke right after 3.1 went out. >> Then it has to come out.
      - uh yeah no that's bad that's really bad put the old one back
      - Roll geocoder back to 5.2.
      - Could you revert the mailer to its last release?
  scale_up:
    summary: Increase the number of instances of a service
    does: add
    fields: {service: name, "instances?": number}
    said:
      - Scale the API up to twelve instances.
      - add three more replicas to search
      - Could you increase the worker count?
      - Throw some more pods at it.
      - spin up a couple of extra boxes for the web tier
      - Beef up checkout before the sale starts.
      - The queue's backing up and four workers can't cope.
      - Every gateway node is pegged at a hundred percent CPU.
      - we're going to need double the capacity for tonight
      - More nodes, quick.
      - Increase thumbnailer to nine pods.
      - give the ingest consumers four more containers
  scale_down:
    summary: Reduce the number of instances of a service
    does: remove
    fields: {service: name, "instances?": number}
    said:
      - Scale search down to two instances.
      - reduce the replicas on the web tier
      - Please lower the number of workers to five.
      - Shrink the staging cluster.
      - wind down the extra pods from last night
      - Trim the API fleet by half.
      - We're paying for twenty machines and most of them are idle.
      - The rush is over, so checkout doesn't need all that capacity.
      - One box is plenty for the reports service.
      - fewer workers, three
      - Reduce geocoder to three replicas.
      - I'd like two fewer VMs behind the mailer.
  flags.enable:
    summary: Turn on a feature flag
    does: add
    fields: {flag: code, "environment?": [dev, staging, production]}
    said:
      - Turn on the new_checkout flag in production.
      - enable dark mode on staging
      - Can you activate the bulk-export feature?
      - Flip the toggle on for saved carts.
      - open up the new editor to everybody
      - Set smart_search to true.
      - Product has signed off, so users should start seeing the redesigned inbox.
      - I can't test the wizard while its flag is off.
      - The referral feature is still hidden. >> It's launch day, let them have it.
      - beta_nav on
      - Turn on guest_wishlist in staging.
      - please enable the passkey login experiment
  flags.disable:
    summary: Turn off a feature flag
    does: remove
    fields: {flag: code, "environment?": [dev, staging, production]}
    said:
      - Turn off the recommendations flag.
      - disable new_checkout in prod
      - Would you deactivate the autosave feature on staging?
      - Hit the kill switch on live chat.
      - hide the new sidebar again
      - Toggle smart_search back to false.
      - Nobody outside the company was meant to see that feature yet.
      - The one-click experiment is over and it shouldn't be running.
      - The inline preview flag is what's eating the memory. >> Cut it, then.
      - saved carts off
      - Turn off holiday_banner in production.
      - Would you disable the new onboarding toggle?
  PutAlertRule:
    summary: Creates an alert on a metric
    does: add
    fields: {metric: text, "threshold?": number, "notify?": email}
    said:
      - Create an alert for disk usage above 85 percent.
      - add an alert on the error rate and send it to oncall@example.com
      - Can we set up a new alert for queue depth?
      - Page me whenever latency goes over 800 milliseconds.
      - put a monitor on the certificate expiry
      - Wire up a PagerDuty alarm for failed backups.
      - I want to hear about it the moment replication falls behind.
      - The database filled up and nothing warned us, which can't happen again.
      - we've got no alarm at all on the payment worker and we need one
      - New alert, memory, ninety.
      - Create a page for when 5xx errors pass 50 a minute.
      - set up a warning on swap usage for ops@example.com
  UpdateAlertThreshold:
    summary: Changes the threshold of an existing alert
    does: change
    fields: {alert: text, threshold: number}
    said:
      - Change the CPU alert threshold to 90.
      - set the existing latency alert to 1200 milliseconds
      - Can you adjust the threshold on the disk alert?
      - Retune the error rate alarm to two percent.
      - make the queue monitor trip at five thousand instead
      - Loosen the trigger on that memory check a bit.
      - Seventy is far too twitchy for the load alarm, eighty-five is more like it.
      - By the time the disk warning fires at 98 it's already too late.
      - We agreed in the postmortem that the lag alert belongs at thirty seconds.
      - heap alert 75 not 60
      - Change the inode alarm's limit to 80.
      - Can you raise the p99 monitor to 950?
talk:
  - Which version is running in production?
  - is the new checkout flag on
  - Show me the error rate for the last hour.
  - List the alerts that fired overnight.
  - check how many replicas search has
  - Tell me who deployed last.
  - I'd like to understand why the rollback took so long.
  - tail the gateway logs for me
  - Get me the CPU graph for the workers.
  - I'm hunting for the commit that introduced this.
  - What's the threshold on the disk alert?
  - We deployed 4.11 on Tuesday without a hitch.
  - i rolled it back at about two in the morning
  - Oksana scaled the workers up before the sale.
  - That flag was switched off months ago.
  - the autoscaler added two nodes and then settled down
  - The vendor says their outage is over.
  - At my last place they released fifty times a day.
  - The cloud bill for May was 8,300 dollars.
  - the certificate is good until the ninth of november
  - Friday deploys make me nervous.
  - Feature flags are great until you have two hundred of them.
  - staging is never quite like prod
  - If latency were to climb we could always add a node.
  - Perhaps it's DNS, it usually is.
  - at some point we'll move all this to another region
  - Canary releases are a topic for next quarter.
  - How do I roll back from the command line?
  - what does scaling to zero actually do
  - I'll flip the flag myself once I'm at my desk.
  - i'm already deploying it from my laptop
  - Don't roll back, the errors are just a bot.
  - Six instances is about right.
  - Nobody deploy anything for the moment.
  - all the dashboards look normal
  - The alert did exactly what it was meant to.
  - Who's on call this weekend?
  - morning all
  - I need a coffee after that.
  - Nice catch, Idris.
unserved:
  - Delete the old alert on the mail server.
  - roll back the changes to the runbook page
  - Turn on two-factor login for my account.
  - Increase the log retention to ninety days.
  - Create a new Postgres database for analytics.
  - rotate the api keys
  - Restart the Redis box.
  - Point the www record at the new load balancer.
  - Release the lock on the Terraform state.
  - roll back my last edit to the budget spreadsheet
  - Increase Oksana's mailbox quota to 50 GB.
  - Could you reduce the DNS TTL to sixty seconds?
  - Turn on disk encryption on my laptop.
  - turn off my out of office reply
  - Create an SSH key for Idris.
  - Please change the root password on db-02.
  - Rename the new_checkout flag to checkout_v2.
  - export all the alert rules as yaml
  - Can you acknowledge the disk alert that's firing?
  - Transfer ownership of the billing service to the payments team.
  - print last month's deployment history for the auditor
  - I want a description added to the smart_search flag.
  - Remove the queue depth alert for good.
  - delete the cpu alarm we made on tuesday
  - Get rid of every alert on the staging cluster, please.
  - Undelete the beta_nav flag that was purged in May.
  - Tear down the certificate expiry monitor.
  - Renew the wildcard certificate before 9 November.
  - flush the cdn cache
  - Would you swap my on-call weekend with Idris?
  - Take a snapshot of the orders database.
  - pay the 8300 dollar cloud bill
