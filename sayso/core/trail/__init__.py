"""What an agent read guards what it writes. The rules, which are pure, are in `sayso/policy/trail`."""
