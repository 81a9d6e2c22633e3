"""The steps of a workflow that do I/O."""
