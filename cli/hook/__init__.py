"""`sayso hook`, which a host runs around each tool call. It must start quickly, so it uses only the standard library."""
