"""Suggestions: simple conditions under which people approve an agent's calls unchanged, or always reject them."""
