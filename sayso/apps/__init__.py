"""What is built on the gateway and the features: hosted runs, conversations, planning, memory and the demo."""
