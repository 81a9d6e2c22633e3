"""Scores the deterministic planner on recorded conversations."""
