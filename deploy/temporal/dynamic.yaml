frontend.enableServerVersionCheck:
  - value: false
# The default of 20 a second adds up to 50 ms to each step of a workflow.
history.transferProcessorMaxPollRPS:
  - value: 1000
