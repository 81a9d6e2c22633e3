"""What attaches to the core as a guard, a consumer or an executor. No feature imports another."""
