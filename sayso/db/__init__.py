"""The database engine and the migrations. Each package owns its own tables."""
