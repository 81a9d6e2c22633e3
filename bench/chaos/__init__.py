"""Mixed actions under seeded faults, and a checker that holds the outcome against the five promises."""
