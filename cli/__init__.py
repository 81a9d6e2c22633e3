"""The `sayso` command and the embedded stack."""
