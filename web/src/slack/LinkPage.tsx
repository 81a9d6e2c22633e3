import { Loader, Stack, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { useSearchParams } from "react-router";
import { answer, api } from "../api/client";
import { useSession } from "../session/session";
import { Callout } from "../ui/Callout";
import { Copyable } from "../ui/Copyable";
import { Page } from "../ui/Page";
import { Plain } from "../ui/Plain";
import { Refusal } from "../ui/Refusal";
import { SlackLinks } from "./SlackLinks";

/** Opening it links nobody. The Slack account that asked must send the code. */
export function LinkPage() {
  const { name } = useSession();
  const request = useSearchParams()[0].get("request") || "missing";
  const { data: code, error } = useQuery({
    queryKey: ["slack code", request],
    queryFn: () => answer(api.POST("/v1/slack/codes", { body: { request } })),
    staleTime: "static",
  });
  return (
    <Page title="Link your Slack account" back={{ to: "/connections", name: "Connections" }}>
      <Refusal error={error} />
      {!code && !error && <Loader aria-label="Loading" />}
      {code && (
        <Stack maw={640}>
          <Text>
            <Plain>{`The Slack account @${code.slackName} asks to decide as ${name}.`}</Plain> If it is yours, send this
            in any conversation in Slack:
          </Text>
          <Copyable text={code.command} />
          <Callout
            tone="warn"
            title="Give this to nobody"
            text="If someone sent you to this page, close it. With the code, their account could approve in your name."
          />
        </Stack>
      )}
      <SlackLinks />
    </Page>
  );
}
