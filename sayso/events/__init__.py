"""The action log and its one reader."""
