"""Earned autonomy: from reviewers' verdicts to what an agent may do alone. docs/design/trust.md has the method."""
