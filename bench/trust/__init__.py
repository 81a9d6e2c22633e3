"""A simulation of the threshold recommendation and of demotion. No real agent or reviewer takes part."""
