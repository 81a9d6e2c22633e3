import { Button, Group, Text } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { useQuery } from "@tanstack/react-query";
import { LISTS, refresh } from "../api/cache";
import { answer, api } from "../api/client";
import type { Schemas } from "../api/types";
import { Ask } from "../ui/Ask";
import { Panel } from "../ui/Page";
import { Plain } from "../ui/Plain";
import { Tag } from "../ui/Tag";
import { When } from "../ui/When";

/** It is among the lists, since linking is logged and so renews them. */
const LINKS = [...LISTS, "slack links"];

/** Nothing is drawn unless the policy has Slack, or a link is left from when it had. */
export function SlackLinks() {
  const { data } = useQuery({
    queryKey: LINKS,
    queryFn: ({ signal }) => answer(api.GET("/v1/slack/links", { signal })),
  });
  if (!data?.enabled && !data?.items.length) return null;
  return (
    <Panel title="Slack" about="A press by a linked Slack account counts as that person's decision.">
      {data.items.map((link) => (
        <Entry key={link.slackUser} link={link} />
      ))}
      {!data.items.length && <Text size="sm">No account is linked. To link yours, send /sayso in Slack.</Text>}
    </Panel>
  );
}

function Entry({ link: { slackUser, slackName, name, paused, linkedAt } }: { link: Schemas["SlackLinkView"] }) {
  const [asking, ask] = useDisclosure();
  const unlink = () =>
    answer(api.DELETE("/v1/slack/links/{slackUser}", { params: { path: { slackUser } } })).then(() => refresh(LINKS));
  return (
    <Group gap="xs" py={6} role="group" aria-label={`The Slack account of ${name}`}>
      <Plain>{`@${slackName} (${slackUser}) decides as ${name}`}</Plain>
      {paused && <Tag tone="warn">Paused until they sign in</Tag>}
      <span className="faint small">
        Linked <When at={linkedAt} />
      </span>
      <Button size="compact-sm" variant="default" ml="auto" onClick={ask.open}>
        Unlink
      </Button>
      {asking && (
        <Ask title="Unlink this Slack account?" verb="Unlink" danger act={unlink} onClose={ask.close}>
          <Plain>{`Presses by @${slackName} will no longer count as ${name}.`}</Plain>
        </Ask>
      )}
    </Group>
  );
}
