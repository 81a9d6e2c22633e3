"""Groups: one agent's calls that run in the order proposed."""
