import { Button, Group, Modal, Stack } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Refusal } from "./Refusal";

interface Props {
  title: string;
  /** The words on the main button. */
  verb: string;
  danger?: boolean;
  disabled?: boolean;
  size?: string;
  /** The dialog closes when this succeeds, and says why when it does not. */
  act: () => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
}

/** A form or a confirmation in a dialog. Ctrl+Enter sends it from any field. */
export function Ask({ title, verb, danger, disabled, size, act, onClose, children }: Props) {
  const { mutate, error, isPending } = useMutation({ mutationFn: act });
  return (
    <Modal opened size={size} title={title} closeOnClickOutside={false} onClose={onClose}>
      <form
        onKeyDown={(event) => {
          if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
          event.preventDefault();
          event.stopPropagation();
          if (!event.repeat) event.currentTarget.requestSubmit();
        }}
        onSubmit={(event) => {
          event.preventDefault();
          // React passes an event up through a portal, to whatever form opened this one.
          event.stopPropagation();
          if (!disabled && !isPending) mutate(undefined, { onSuccess: onClose });
        }}
      >
        <Stack gap="sm">
          {children}
          <Refusal error={error} />
          <Group gap="xs" mt="xs" justify="flex-end">
            <Button variant="default" onClick={onClose}>
              Cancel
            </Button>
            <Button type="submit" color={danger ? "red" : undefined} disabled={disabled} loading={isPending}>
              {verb}
            </Button>
          </Group>
        </Stack>
      </form>
    </Modal>
  );
}
