frontend.enableServerVersionCheck:
  - value: false
# The default of 20 a second adds up to 50 ms to each step of a workflow.
history.transferProcessorMaxPollRPS:
  - value: 1000
# A worker then gets an activity as the answer to scheduling it, and not through a queue.
system.enableActivityEagerExecution:
  - value: true
