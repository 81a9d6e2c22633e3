"""Who is calling: agents, people and their tokens."""
