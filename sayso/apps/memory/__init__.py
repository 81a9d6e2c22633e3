"""Notes that agents and people keep, each in one scope."""
