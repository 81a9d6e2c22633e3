import { Button, Code, Divider, Paper, Stack, Text, TextInput, Title } from "@mantine/core";
import { useDocumentTitle } from "@mantine/hooks";
import { useMutation } from "@tanstack/react-query";
import { useEffect, useRef, useState } from "react";
import { useLocation, useNavigate } from "react-router";
import { SIGNS_IN } from "../api/cache";
import { ROOT } from "../api/root";
import { Brand } from "../shell/Brand";
import { Loading } from "../ui/Loaded";
import { NotSignedIn } from "./NotSignedIn";
import { signIn } from "./session";
import { failureOf, forgetWantedPage, keepWantedPage, useSignInMethods, wantedPage } from "./singleSignOn";

export function SignInPage() {
  useDocumentTitle("Sign in · Sayso");
  const [token, setToken] = useState("");
  const navigate = useNavigate();
  const location = useLocation();
  const from = (location.state as { from?: string } | null)?.from ?? wantedPage();
  const { mutate, isPending, isIdle, error } = useMutation({
    mutationFn: signIn,
    meta: SIGNS_IN,
    onSuccess() {
      forgetWantedPage();
      return navigate(from, { replace: true });
    },
  });

  const given = new URLSearchParams(location.hash.slice(1));
  const code = given.get("code");
  const spent = useRef<string>(null);
  useEffect(() => {
    if (!code || spent.current === code) return;
    spent.current = code;
    void navigate("/sign-in", { replace: true });
    mutate({ code });
  }, [code, mutate, navigate]);

  const methods = useSignInMethods();
  const oidc = methods.data?.oidc;
  const failure = isIdle && methods.isFetched ? failureOf(given, methods.data?.claims) : undefined;
  const problem = error?.message ?? failure ?? methods.error?.message;

  return (
    <main className="alone">
      <Brand />
      <Paper
        component="form"
        withBorder
        p="xl"
        onSubmit={(event) => {
          event.preventDefault();
          mutate({ token: token.trim() });
        }}
      >
        <Stack>
          <div>
            <Title order={1}>Sign in</Title>
            <Text c="dimmed">Review what your agents want to do.</Text>
          </div>
          {problem && <NotSignedIn title="You are not signed in" problem={problem} to={from} />}
          {oidc && (
            <>
              <Button component="a" href={`${ROOT}/v1/session/oidc`} size="md" onClick={() => keepWantedPage(from)}>
                Continue with single sign-on
              </Button>
              <Divider label="or" />
            </>
          )}
          {!methods.isFetched ? (
            <Loading what="the ways to sign in" />
          ) : (
            <>
              <TextInput
                label="Access token"
                type="password"
                autoComplete="current-password"
                size="md"
                required
                withAsterisk={false}
                autoFocus={!oidc}
                value={token}
                onChange={(event) => setToken(event.target.value)}
              />
              <Button type="submit" size="md" variant={oidc ? "default" : "filled"} loading={isPending}>
                Sign in
              </Button>
              {!oidc && (
                <Text size="sm" c="dimmed">
                  No token? Ask an admin to invite you. Whoever runs Sayso can do that with <Code>sayso invite</Code>.
                </Text>
              )}
            </>
          )}
        </Stack>
      </Paper>
    </main>
  );
}
