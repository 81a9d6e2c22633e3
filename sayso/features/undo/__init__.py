"""Undoing an action by proposing its opposite."""
