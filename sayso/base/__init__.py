"""Errors, values, the clock and settings: what every other layer may use."""
