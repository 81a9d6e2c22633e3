"""`sayso connect` and `sayso disconnect`."""
