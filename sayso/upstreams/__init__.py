"""Connections to the MCP servers and OpenAPI services that own the real tools."""
