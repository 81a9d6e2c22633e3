# Creates $TEMPORAL_NAMESPACE unless it is there. Temporal opens its port a little before it can answer.
set -eu

for _ in $(seq 60); do
    if temporal operator namespace describe --namespace "$TEMPORAL_NAMESPACE" >/dev/null 2>&1; then
        exit 0
    fi
    temporal operator namespace create --namespace "$TEMPORAL_NAMESPACE" --retention 720h || true
    sleep 1
done
echo "The namespace $TEMPORAL_NAMESPACE could not be created at $TEMPORAL_ADDRESS." >&2
exit 1
