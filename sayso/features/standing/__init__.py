"""Standing approvals: a person's say-so, given ahead."""
