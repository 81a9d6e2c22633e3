import { Button, Modal, Stack } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Refusal } from "../ui/Refusal";

interface Props<T> {
  title: string;
  /** The words on the form's button. */
  verb: string;
  create: () => Promise<T>;
  /** Draws what was created, in place of the form. */
  show: (created: T) => ReactNode;
  onClose: () => void;
  children: ReactNode;
}

/** A form that creates a secret, and then stays open to show it, since Sayso gives it only once. */
export function SecretDialog<T>({ title, verb, create, show, onClose, children }: Props<T>) {
  const { mutate, data, error, isPending } = useMutation({ mutationFn: create });
  return (
    <Modal opened size="lg" title={title} closeOnClickOutside={false} onClose={onClose}>
      {data ? (
        <Stack>
          {show(data)}
          <Button autoFocus onClick={onClose}>
            Done
          </Button>
        </Stack>
      ) : (
        <form
          onSubmit={(event) => {
            event.preventDefault();
            mutate();
          }}
        >
          <Stack gap="sm">
            {children}
            <Refusal error={error} />
            <Button type="submit" mt="xs" loading={isPending}>
              {verb}
            </Button>
          </Stack>
        </form>
      )}
    </Modal>
  );
}
