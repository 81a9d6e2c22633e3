# Model-written and model-labelled.
tools:
  create_pull_request:
    summary: Create a new pull request in a repository
    does: add
    fields: {head: name, "base?": name, "title?": text}
    said:
      - Create a pull request from fix/null-cart into main.
      - open a pr for my branch
      - Put the retry work up for review, would you?
      - raise an mr against develop with the logging changes
      - My branch is pushed and the team needs somewhere to review it.
      - feature/sso is finished but there's no pr for it yet
      - We agreed Anil's spike should be proposed as a proper change against main.
  merge_pull_request:
    summary: Merge a pull request
    does: change
    fields: {pull_number: number, "method?": [merge, squash, rebase]}
    said:
      - merge pull request 482
      - go ahead and land 917
      - Squash Marta's change into main.
      - Can you get the typo fix in?
      - Two approvals and green checks on 1203, so it's good to go in.
      - that pr has been approved for a week and it still isn't in main
      - We've decided the caching patch goes into trunk today.
  issues.create:
    summary: Opens an issue in the tracker.
    does: add
    fields: {title: text, "body?": text}
    said:
      - open an issue about the crash on empty input
      - file a bug for the broken date picker
      - Write up the memory leak in the tracker.
      - Log that Safari glitch, please.
      - The export drops the last row and nobody's tracking that anywhere.
      - we need a ticket for the flaky login test or we'll forget
      - What Joon just found deserves its own bug report.
  requestReviewers:
    summary: Request reviewers for a pull request
    does: add
    fields: {pull_number: number, reviewer: name}
    said:
      - Request a review from Ilse on pull request 77.
      - tag devraj to look over 310
      - Get the security team's eyes on my PR.
      - put me down as reviewer on the parser one
      - Hana knows that module best, so she ought to check 655.
      - my pr has sat there for three days with nobody asked to look at it
      - It touches the schema, which means it needs Owen's review.
  git_delete_branch:
    summary: Deletes a branch from the remote
    does: remove
    fields: {branch: name}
    said:
      - Delete the branch old-navbar.
      - get rid of spike/graphql
      - Prune my experiment off the remote.
      - Could you bin hotfix-2291?
      - We're never going back to wip/dark-mode and it's cluttering the branch list.
      - i pushed tmp-test by accident it shouldn't be on origin
      - That branch was merged in March and has no reason to exist.
  AddLabels:
    summary: Add labels to an issue
    does: add
    fields: {issue: number, label: name}
    said:
      - add the label regression to issue 140
      - tag 88 as good first issue
      - Stick a wontfix on that one.
      - Mark Pia's report as needs-repro.
      - Issue 902 is really a documentation thing and its tags should say so.
      - the board filters on backend and 415 is missing it
      - We settled that the font bug belongs under accessibility.
  rerun_workflow:
    summary: Re-run the failed jobs of a CI run
    does: change
    fields: {run_id: code}
    said:
      - Re-run the failed jobs in run 55812.
      - kick ci again
      - Give the Windows build another go.
      - retry the red checks on my pr
      - That failure was only a network blip, a second attempt should pass.
      - The runner died halfway through 7741, so we need those tests over.
      - lint timed out for no reason and i need it green
  repos.archive:
    summary: Archive a repository, making it read-only
    does: remove
    fields: {repo: name}
    said:
      - Archive the repository legacy-api.
      - mothball the old android repo
      - Put widget-kit into read-only retirement.
      - Retire acme/prototype, please.
      - Nobody maintains jquery-plugins and people should stop pushing to it.
      - everything's in the monorepo now so the old one can be frozen
      - The decision is that docs-v1 stays visible but takes no more changes, ever.
unserved:
  - Create a new repository called ledger-core.
  - merge my two github accounts
  - Delete the Docker image from 4 May.
  - Add a deploy key for the build server.
  - request a bigger laptop for devraj
  - "The #frontend Slack channel is dead and ought to be archived."
  - Open a support case with our cloud provider.
  - re-run last month's payroll
  - Those two wiki pages say the same thing and should be merged.
  - Rename the branch master to trunk.
  - transfer widget-kit to the platform org
  - People keep force-pushing to main, so it needs protecting.
  - Lock the comments on issue 902.
  - fork legacy-api into my account
  - the regression label should be red instead of grey
  - Pin issue 140 to the top.
  - Unarchive docs-v1.
  - i need the deleted old-navbar branch back
  - Take the wontfix label off 88.
  - Ilse is on leave, so she shouldn't be a reviewer on 77 any more.
  - cancel ci run 55812
  - Merging 482 was a mistake and it has to be reverted.
  - buy five more copilot seats
  - we need a pairing session in the diary for thursday
  - Turn on secret scanning across the organisation.
  - My SSH key leaked and has to be revoked.
talk:
  - Who merged 482?
  - which branches haven't been touched since june
  - I opened an issue about that last week.
  - Show me the failed jobs in run 7741.
  - reviews take ages on this team
  - does archiving a repository keep its stars
  - Marta re-ran it and it passed.
  - list everything labelled regression
  - I sometimes wonder whether squash merges were a good idea.
  - That pull request is 900 lines long.
  - i'll delete the branch myself later
  - Tell me who's reviewing 655.
