"""Telling people and programs what the action log says. Nothing here can hold up an action."""
