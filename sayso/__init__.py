"""The core of Sayso. Its Python names are internal: docs/reference/public-surface.md lists what is public."""

__version__ = "0.2.0"
