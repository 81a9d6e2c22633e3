"""`make bench`: Sayso beside its baselines. docs/performance.md gives the method."""
