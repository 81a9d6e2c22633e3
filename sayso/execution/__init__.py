"""Running a cleared action: check, take the turn, claim, send once, record."""
