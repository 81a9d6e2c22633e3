"""The action log, and following it."""
