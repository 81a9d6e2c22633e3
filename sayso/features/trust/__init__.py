"""Earned autonomy: from reviewers' verdicts to what an agent may do alone. docs/trust.md has the method."""
