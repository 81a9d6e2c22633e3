"""The core of Sayso. Its Python names are internal: the public surface is listed in docs/reference/public-surface.md."""

__version__ = "0.2.0"
