"""From talk to proposed calls. The planner only proposes: it knows nothing of the policy, the store or sending."""
