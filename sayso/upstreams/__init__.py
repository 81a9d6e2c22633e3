"""Connections to the MCP servers that own the real tools."""
