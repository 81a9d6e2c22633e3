"""Budgets: limits on what calls may add up to in a window of time."""
