"""Noticing that the database went back in time, and doubting whatever it may have forgotten."""
