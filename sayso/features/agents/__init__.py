"""Agents as stored entities: their settings, what those grant, and who may change them."""
