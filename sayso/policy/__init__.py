"""The policy file and the gate. Nothing here does I/O."""
