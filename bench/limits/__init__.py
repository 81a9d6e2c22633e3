"""`make limits`: every stated limit, tried at its edge and just past it."""
