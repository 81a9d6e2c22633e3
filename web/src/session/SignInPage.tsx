import { Button, Code, Paper, Stack, Text, TextInput, Title } from "@mantine/core";
import { useDocumentTitle } from "@mantine/hooks";
import { useMutation } from "@tanstack/react-query";
import { useEffect, useRef, useState } from "react";
import { useLocation, useNavigate } from "react-router";
import { Brand } from "../shell/Brand";
import { Callout } from "../ui/Callout";
import { signIn } from "./session";

export function SignInPage() {
  useDocumentTitle("Sign in · Sayso");
  const [token, setToken] = useState("");
  const navigate = useNavigate();
  const location = useLocation();
  const from = (location.state as { from?: string } | null)?.from ?? "/inbox";
  const { mutate, isPending, error } = useMutation({
    mutationFn: signIn,
    onSuccess: () => navigate(from, { replace: true }),
  });

  const code = new URLSearchParams(location.hash.slice(1)).get("code");
  const spent = useRef<string>(null);
  useEffect(() => {
    if (!code || spent.current === code) return;
    spent.current = code;
    void navigate("/sign-in", { replace: true });
    mutate({ code });
  }, [code, mutate, navigate]);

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
          {error && <Callout tone="bad" title="You are not signed in" urgent text={error.message} />}
          <TextInput
            label="Access token"
            type="password"
            autoComplete="current-password"
            size="md"
            required
            withAsterisk={false}
            autoFocus
            value={token}
            onChange={(event) => setToken(event.target.value)}
          />
          <Button type="submit" size="md" loading={isPending}>
            Sign in
          </Button>
          <Text size="sm" c="dimmed">
            No token? Ask whoever runs Sayso for one, or for the one-time link that <Code>sayso token link</Code>{" "}
            prints.
          </Text>
        </Stack>
      </Paper>
    </main>
  );
}
