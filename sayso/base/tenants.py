"""A tenant is a set of people, agents and actions that sees no other's."""

DEFAULT_TENANT = "default"
