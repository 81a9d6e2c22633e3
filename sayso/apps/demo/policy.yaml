# The sample lending desk, and a wedding planner's REST backend in both modes.
upstreams:
  loans:
    url: ${DESK_URL}
  wedding:
    openapi: wedding.json
    base_url: ${WEDDING_URL}
    headers: {Authorization: "Bearer ${WEDDING_TOKEN}"}
    mode: generate
    prefix: wedding_
  wedding-live:
    openapi: wedding.json
    base_url: ${WEDDING_URL}
    headers: {Authorization: "Bearer ${WEDDING_TOKEN}"}
    mode: send
    prefix: live_

actions:
  # Tier 1: easy to undo, and seen only inside the firm.
  CREATE_TASK:
    title: Create a task
    minutes_saved: 2
    tool: loans.create_task
    tier: 1
    fyi: true
    subject: args.loanApplicationId
    labels: {loanApplicationId: Loan, dueDate: Due}
  CREATE_COMMENT:
    title: Add a comment
    tool: loans.create_comment
    tier: 1
    subject: args.loanApplicationId
    labels: {loanApplicationId: Loan}
  UPDATE_TASK_REVIEW:
    title: Move a task to review
    tool: loans.update_task
    match: args.status == "review"
    tier: 1
    subject: args.taskId
    labels: {taskId: Task}
  FLAG_TASK:
    title: Flag a task
    tool: loans.flag_task
    tier: 1
    fyi: true
    subject: args.taskId
    labels: {taskId: Task}
  DRAFT_EMAIL:
    title: Draft an email
    minutes_saved: 5
    tool: loans.draft_email
    tier: 1
    subject: args.loanApplicationId
    labels: {loanApplicationId: Loan}
  DRAFT_LO_UPDATE:
    title: Draft a loan officer update
    tool: loans.create_lo_update
    tier: 1
    subject: args.loanApplicationId
    labels: {loanApplicationId: Loan}

  # Tier 2: runs by itself when the agent is sure.
  UPDATE_TASK_COMPLETE:
    title: Complete a task
    minutes_saved: 2
    tool: loans.update_task
    match: args.status == "complete"
    tier: 2
    subject: args.taskId
    labels: {taskId: Task}
    pre_check:
      tool: get_task
      arguments: {taskId: args.taskId}
      watch: written
  SEND_EMAIL:
    title: Send an email
    minutes_saved: 5
    tool: loans.send_email
    tier: 2
    fallback: draft
    fyi: true
    expires_after: 2d
    subject: args.loanApplicationId
    labels: {loanApplicationId: Loan}

  # It asks at first, as the types of `sayso init` do. Its bound is loose, so that 100 verdicts give a suggestion.
  CREDIT_FEE:
    title: Credit a fee
    tool: loans.credit_fee
    tier: 2
    max_confidence: 0
    max_error: 0.1
    subject: args.invoice

  # Tier 3: a person always decides.
  UPDATE_FILE_PROGRESS:
    title: Move a loan file forward
    tool: loans.update_file_progress
    tier: 3
    subject: args.loanApplicationId
    labels: {loanApplicationId: Loan}
    pre_check:
      tool: get_loan
      arguments: {loanApplicationId: args.loanApplicationId}
      watch: [result.stage]
  UPDATE_LOAN_DATA: # It has no pre_check, so what the agent read of the loan guards it.
    title: Change loan details
    minutes_saved: 3
    tool: loans.update_loan
    tier: 3
    subject: args.loanApplicationId
    labels: {loanApplicationId: Loan, closingDate: Closing date, amount: Loan amount, rate: Interest rate}
    rules:
      - when: has(args.amount) && args.amount != null && args.amount > 2000000
        then: deny
        reason: Loans over 2,000,000 are changed by the credit committee only.
  SEND_LO_UPDATE:
    title: Update a loan officer
    minutes_saved: 5
    tool: loans.send_lo_update
    tier: 3
    subject: args.loanApplicationId
    labels: {loanApplicationId: Loan, updateId: Draft}

  # The wedding. What a conversation proposes waits for a person, whatever its tier.
  DRAFT_GUEST: {title: Add a guest, tool: wedding.add_guest, tier: 2}
  DRAFT_VENDOR: {title: Book a vendor, tool: wedding.book_vendor, tier: 2}
  DRAFT_BUDGET: {title: Set a budget, tool: wedding.set_budget, tier: 2}
  DRAFT_WEDDING_TASK: {title: Create a wedding task, tool: wedding.create_task, tier: 2}
  ADD_GUEST: {title: Add a guest, tool: wedding-live.add_guest, tier: 2}
  BOOK_VENDOR: {title: Book a vendor, tool: wedding-live.book_vendor, tier: 2}
  SET_BUDGET: {title: Set a budget, tool: wedding-live.set_budget, tier: 2}
  CREATE_WEDDING_TASK: {title: Create a wedding task, tool: wedding-live.create_task, tier: 2}

  # Content: the inbox item is the delivery.
  MORNING_BRIEF: {strategy: none, title: Morning brief}
  RISK_REPORT: {strategy: none, title: Risk report}

playbooks:
  P1: {MORNING_BRIEF: {}} # morning brief
  P2: {FLAG_TASK: {}, CREATE_COMMENT: {}, RISK_REPORT: {}} # at-risk loans
  P3: {DRAFT_LO_UPDATE: {}, SEND_LO_UPDATE: {}} # loan officer status
  P4: {SEND_EMAIL: {threshold: 0.85}} # follow-ups
  P5: {FLAG_TASK: {}, CREATE_COMMENT: {}} # ageing tasks
  R1: {DRAFT_EMAIL: {}, SEND_EMAIL: {threshold: 0.95}} # draft a reply
  R2: {CREATE_TASK: {threshold: 0}, UPDATE_LOAN_DATA: {}} # conditional approval
  R3: # document matching
    CREATE_COMMENT: {}
    UPDATE_FILE_PROGRESS: {}
    UPDATE_TASK_REVIEW: {threshold: 0.95, fallback: inbox_review}
    UPDATE_TASK_COMPLETE: {threshold: 0.95, fallback: inbox_review}
