"""A failed call, corrected by a person and proposed again as a copy."""
