"""`make bench`: Sayso beside its baselines. docs/design/performance.md gives the method."""
