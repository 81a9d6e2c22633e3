"""The sample lending desk, its policy and its agents."""
