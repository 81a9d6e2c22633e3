"""What the API, the worker and the workflows share about Temporal."""
