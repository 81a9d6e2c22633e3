"""The action: its lifecycle, its repository, and submitting, reviewing, executing and recovering it."""
