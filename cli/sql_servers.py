"""The common SQL servers that report a failed statement as an ordinary result, by the names that they give."""

_ERRORS_START_WITH = {
    "sqlite": ("Database error: ", "Error: "),
    "mcp-duckdb-server": ("Database error: ", "Error: "),
    "postgres-mcp": ("Error: ",),
    "mysql_mcp_server": ("Error executing query: ", "Error calling tool "),
    "mssql_mcp_server": ("Error executing query: ",),
    "MCP Alchemy": ("Error: ",),
}


def failed_when(server_name: str | None) -> str | None:
    starts = _ERRORS_START_WITH.get(server_name or "", ())
    return " || ".join(f'text.startsWith("{start}")' for start in starts) or None
