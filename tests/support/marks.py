import pytest

on_one_store = pytest.mark.parametrize("new_database", ["sqlite"], indirect=True)
"""For a test of something that does not depend on the database."""
