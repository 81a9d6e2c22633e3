"""`sayso hook`, which a host runs around each tool call. To start quickly, it uses only the standard library."""
