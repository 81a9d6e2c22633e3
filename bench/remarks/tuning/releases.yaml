# Model-written and model-labelled.
tools:
  deployments.create:
    summary: Deploy a version to an environment
    does: add
    fields: {version: code, environment: [staging, production]}
    said:
      - Deploy version 4.2.0 to production.
      - ship it to staging
      - push tonight's build out to prod
      - Can you get 3.9.1 onto the live servers?
      - QA can't start until the new build is on staging.
      - we have sign off so 5.0 goes live now
      - Customers are waiting on that fix and it's still not in production.
  rollback_service:
    summary: Roll a service back to its previous version
    does: change
    fields: {service: name}
    said:
      - roll back the checkout service
      - put search back on yesterday's build
      - Back out the release we just did.
      - revert gateway to last known good
      - Errors tripled after the 2 pm push and we need the old version again.
      - The previous build was fine, this one can't stay up.
      - we've agreed payments returns to what it ran before
  UpdateFeatureFlag:
    summary: Turn a feature flag on or off
    does: change
    fields: {flag: name, state: ["on", "off"]}
    said:
      - Turn on the feature flag new-onboarding.
      - flip dark-mode off
      - Hit the kill switch on recommendations.
      - Light up the beta editor toggle.
      - Legal says nobody should see the referral feature, and it's behind a flag.
      - the quick-pay toggle is still off and launch was at nine
      - Product decided smart-search gets enabled today.
  create_tag:
    summary: Create a git tag at a commit
    does: add
    fields: {tag: code, "commit?": code}
    said:
      - Create the tag v2.7.0 at 9fc21ab.
      - tag head as rc1
      - Stamp that commit as v1.4.3.
      - Slap a version marker on the tip of main, 6.1.
      - The pipeline wants a v3.0.0 tag and there isn't one.
      - we agreed a41be07 is what we call v8
      - I need a permanent name in git for this commit, say beta-2.
  publishReleaseNotes:
    summary: Publishes the release notes for a version
    does: add
    fields: {version: code}
    said:
      - Publish the release notes for 4.2.
      - put the changelog out
      - Post the what's-new for this sprint.
      - Make Greta's write-up of 7.3 public.
      - Users keep asking what changed in 2.8 and the notes are still a draft.
      - the changelog is proofread so the world can see it
      - Support needs the list of changes for 5.1 up before Monday.
  set_rollout_percentage:
    summary: Set the share of traffic that the canary receives
    does: change
    fields: {service: name, percent: number}
    said:
      - set the rollout percentage for search to 25
      - ramp the canary up to half
      - Dial the new version down to five percent.
      - send a tenth of users to the new build
      - The canary's been clean for an hour, so it's ready for 50.
      - One percent is too little traffic to tell us anything, we need twenty.
      - we said the next step for gateway is three quarters
  freeze_deploys:
    summary: Block all deployments until a date
    does: add
    fields: {until: date, "reason?": text}
    said:
      - freeze deployments until 3 january
      - lock the pipeline till monday
      - Put a moratorium on shipping through the weekend.
      - Hold all pushes to prod until the 9th.
      - Nothing is allowed to go out during Black Friday week.
      - the auditors are in till thursday and production mustn't change
      - Half the team's away, so we decided on no releases before the 20th.
  artifacts.delete:
    summary: Delete a build artifact
    does: remove
    fields: {artifact: code}
    said:
      - Delete the build artifact app-4.1.7.zip.
      - purge the nightly from 2 june
      - Throw away that broken APK.
      - Clear build 8812's tarball out of storage.
      - That installer has a password baked in and can't stay in the store.
      - we've no use for the rc2 binary and it takes up nine gigs
      - The jar from Tuesday is corrupt and shouldn't be kept.
unserved:
  - Deploy two more salespeople to the Leeds stand.
  - roll back my edits to the budget spreadsheet
  - Turn on captions for this call.
  - Create a Slack channel for the 5.0 launch.
  - publish the job ad for a release manager
  - My company card was stolen and needs freezing.
  - Set the sales commission to 12 percent.
  - delete friday's voicemail
  - Our price list has to be updated for March.
  - Sign the artifact app-4.1.7.zip with our certificate.
  - translate the release notes into german
  - The flag new-onboarding needs a clearer name.
  - Give the checkout service more memory.
  - transfer ownership of the search service to team otter
  - our canary needs a latency alert
  - Rename the staging environment to preprod.
  - lift the deployment freeze
  - v2.7.0 was tagged by mistake and the tag has to go
  - Unpublish the notes for 7.3.
  - I need the tarball we deleted yesterday recovered.
  - undelete build 8812
  - Take the changelog offline again.
  - Order pizza for release night.
  - we need a retro booked for the 14th
  - Renew our Apple developer membership.
  - Greta should be given a login for the CI server.
talk:
  - What version is on staging?
  - we rolled back twice last month
  - Is the dark-mode flag on?
  - Read me the release notes for 4.2.
  - when does the freeze end
  - The canary sat at ten percent all weekend.
  - greta tagged it on tuesday
  - how big is that artifact
  - Friday deploys always make me nervous.
  - List the deployments since 1 May.
  - maybe one day we'll ship daily
  - A rollback takes about four minutes.
