"""The HTTP service: REST, /mcp and the dashboard's files."""
