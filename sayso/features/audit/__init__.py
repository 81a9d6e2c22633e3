"""The tamper-evident log: sealing, verifying, and removing contents without breaking the chain."""
