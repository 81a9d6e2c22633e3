"""Counts, metrics and exports of the action log."""
