import { Button, Group, Modal, Stack, Text } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { Link } from "react-router";
import { useSession } from "../session/session";
import { Panel } from "../ui/Page";
import { Refusal } from "../ui/Refusal";
import { Tag } from "../ui/Tag";
import { exactly, plural } from "../values/format";
import { EarnedNote } from "./EarnedNote";
import { type TrustRecord, useChange } from "./queries";
import { today } from "./words";

/** Where the agent stands, what the evidence supports, and the ways from one to the other. */
export function Level({ record }: { record: TrustRecord }) {
  const { earned, threshold, reviewsSaved, requestId, shadow, spotCheck } = record;
  const { mutate, error, isPending, variables } = useChange(record);
  const isAdmin = useSession().role === "admin";
  const [confirming, confirm] = useDisclosure();
  const [standing, tone] = today(record);
  const reset = earned?.threshold === null ? "Lift the demotion" : "Take the promotion back";
  const toggle = shadow.ofAgent ? "unshadow" : "shadow";
  return (
    <>
      <Refusal error={error} />
      <div className="trust-pair">
        <Panel title="Today" controls={<Tag tone={tone}>{standing}</Tag>}>
          <Stack gap="xs">
            {earned && <EarnedNote earned={earned} />}
            <Text size="sm">
              {record.barrier ?? `The policy's threshold is ${exactly(record.policyThreshold)}.`}
              {record.thresholdInForce !== null &&
                spotCheck > 0 &&
                ` A person spot-checks ${exactly(spotCheck)} of the calls that could run alone.`}
              {(shadow.ofType || shadow.ofAgent) &&
                ` ${shadow.ofType ? "The policy has this action" : "The agent is"} in shadow mode, so a person approves every call.`}
            </Text>
            {isAdmin && record.current && (
              <Group gap="xs">
                {earned && (
                  <Button variant="default" onClick={confirm.open}>
                    {reset}
                  </Button>
                )}
                <Button variant="default" loading={isPending && variables === toggle} onClick={() => mutate(toggle)}>
                  {shadow.ofAgent ? "Take the agent out of shadow mode" : "Put the agent in shadow mode"}
                </Button>
              </Group>
            )}
          </Stack>
        </Panel>
        <Panel
          title="What the evidence supports"
          controls={
            threshold === null ? <Tag>No threshold</Tag> : <Tag tone="good">{exactly(threshold)} confident</Tag>
          }
        >
          <Stack gap="xs" align="flex-start">
            <Text size="sm">{record.message}</Text>
            {threshold !== null && (
              <Text size="sm">
                {reviewsSaved
                  ? `A promotion would have saved ${plural(reviewsSaved, "review")} of ${plural(record.calls, "call")}, with ${exactly(record.spotCheckIfPromoted)} still spot-checked.`
                  : record.obstacle}
              </Text>
            )}
            {requestId ? (
              <Button component={Link} to={`/inbox/${requestId}`} variant={isAdmin ? "filled" : "default"}>
                {isAdmin ? "Decide the promotion" : "See the promotion that waits for an admin"}
              </Button>
            ) : (
              !record.obstacle && (
                <Button loading={isPending && variables === "promote"} onClick={() => mutate("promote")}>
                  Ask for a promotion
                </Button>
              )
            )}
          </Stack>
        </Panel>
      </div>
      <Modal opened={confirming && !!earned} title={`${reset}?`} onClose={confirm.close}>
        <Stack>
          The policy's threshold of {exactly(record.policyThreshold)} will hold again, from the next call.
          <Group gap="xs" justify="flex-end">
            <Button variant="default" onClick={confirm.close}>
              Cancel
            </Button>
            <Button loading={isPending} onClick={() => mutate("reset", { onSettled: confirm.close })}>
              {reset}
            </Button>
          </Group>
        </Stack>
      </Modal>
    </>
  );
}
