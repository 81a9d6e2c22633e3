"""Who decides an item: routing, delegation, votes, reminders and escalation."""
