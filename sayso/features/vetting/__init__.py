"""Checking the policy against the upstreams' tools, and remembering which tools an admin has accepted."""
