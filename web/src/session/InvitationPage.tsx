import { Button, Paper, Stack, Text, Title } from "@mantine/core";
import { useDocumentTitle } from "@mantine/hooks";
import { useMutation, useQuery } from "@tanstack/react-query";
import { Link, useLocation, useNavigate } from "react-router";
import { SIGNS_IN } from "../api/cache";
import { answer, api } from "../api/client";
import { Brand } from "../shell/Brand";
import { Loading } from "../ui/Loaded";
import { Plain } from "../ui/Plain";
import { NotSignedIn } from "./NotSignedIn";
import { signIn } from "./session";

const CUT_SHORT = "The link is not whole. Open it again from the message that it came in.";

/** Mail scanners open links and run their scripts, so only the button uses the invitation up. */
export function InvitationPage() {
  useDocumentTitle("Invitation · Sayso");
  const code = useLocation().hash.slice(1);
  const navigate = useNavigate();
  const invitee = useQuery({
    queryKey: ["invitation", code],
    queryFn: () => answer(api.POST("/v1/session/invitation", { body: { code } })),
    enabled: !!code,
    meta: SIGNS_IN,
    staleTime: Infinity,
  });
  const accept = useMutation({
    mutationFn: () => signIn({ code }),
    meta: SIGNS_IN,
    onSuccess: () => navigate("/inbox", { replace: true }),
  });
  const problem = code ? (accept.error ?? invitee.error)?.message : CUT_SHORT;

  return (
    <main className="alone">
      <Brand />
      <Paper withBorder p="xl">
        <Stack>
          <Title order={1}>You are invited</Title>
          {problem && <NotSignedIn title="This link did not sign you in" problem={problem} to="/inbox" />}
          {invitee.data ? (
            <>
              <Text>
                This signs you in as{" "}
                <strong>
                  <Plain>{invitee.data.name}</Plain>
                </strong>
                , {invitee.data.role === "admin" ? "an admin" : "a reviewer"}. It works once, so use the browser in
                which you will review.
              </Text>
              <Button size="md" loading={accept.isPending} onClick={() => accept.mutate()}>
                Sign in on this device
              </Button>
            </>
          ) : problem ? (
            <Button component={Link} to="/inbox" size="md" variant="default">
              Open Sayso
            </Button>
          ) : (
            <Loading what="the invitation" />
          )}
        </Stack>
      </Paper>
    </main>
  );
}
