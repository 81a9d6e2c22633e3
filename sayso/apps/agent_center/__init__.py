"""The Agent Center: agents as people see them, with their access, runs and figures."""
