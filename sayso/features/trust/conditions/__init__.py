"""Finds the simple conditions that separate the calls people approve from those they refuse."""
