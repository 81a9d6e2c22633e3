"""Hosted runs: Sayso drives the agent, whose only tools are the wrapped ones."""
