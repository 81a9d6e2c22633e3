"""Budgets, standing approvals and the stop switch."""
