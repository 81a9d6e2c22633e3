"""MCP servers that an admin adds through the API."""
