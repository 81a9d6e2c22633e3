#!/bin/sh
set -eu

api() { curl --silent --show-error --fail-with-body -H "Authorization: Bearer $SAYSO_TOKEN" "$@"; }
field() { printf %s "$action" | jq -r ".$1"; }
trap 'printf "%s\n" "$action"' EXIT  # the action as it ended, or why Sayso refused the request

action=$(api "$SAYSO_URL/v1/actions" -H "Idempotency-Key: refund-A-17" --json '{
  "actionType": "REFUND", "arguments": {"order": "A-17", "amount": 50},
  "confidence": 0.8, "reasoning": "The parcel was lost."
}')
while field executionStatus | grep -Ex 'pending_approval|queued|executing' >&2; do
  action=$(api "$SAYSO_URL/v1/actions/$(field id)?wait=60")
done
