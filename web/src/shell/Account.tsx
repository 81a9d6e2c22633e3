import { ActionIcon, Modal, useComputedColorScheme, useMantineColorScheme } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { useMutation } from "@tanstack/react-query";
import { Keyboard, LogOut, Moon, Sun } from "lucide-react";
import { StopButton } from "../controls/Stops";
import { signOut, useSession } from "../session/session";
import { useKeys } from "../ui/keys";
import { Plain } from "../ui/Plain";
import { labelOf } from "../values/format";
import { KeysHelp } from "./KeysHelp";

const named = (name: string) => ({ "aria-label": name, title: name, variant: "subtle", color: "gray", size: "lg" });

export function Account() {
  const { name, role } = useSession();
  // Without `keepTransitions`, a change of scheme writes a style element.
  const { setColorScheme } = useMantineColorScheme({ keepTransitions: true });
  const other = useComputedColorScheme() === "dark" ? "light" : "dark";
  const [helping, help] = useDisclosure();
  const leave = useMutation({ mutationFn: signOut });
  useKeys({ "shift+?": help.open, "?": help.open });
  return (
    <section className="shell-account" aria-label="Account">
      <StopButton />
      <div className="who">
        <div className="clipped">
          <Plain>{name}</Plain>
        </div>
        <div className="faint small">{labelOf(role)}</div>
      </div>
      <ActionIcon {...named("Keyboard shortcuts")} className="wide-only" onClick={help.open}>
        <Keyboard size={18} />
      </ActionIcon>
      <ActionIcon {...named(`Switch to ${other}`)} onClick={() => setColorScheme(other)}>
        {other === "dark" ? <Moon size={18} /> : <Sun size={18} />}
      </ActionIcon>
      <ActionIcon {...named("Sign out")} onClick={() => leave.mutate()}>
        <LogOut size={18} />
      </ActionIcon>
      <KeysHelp opened={helping} onClose={help.close} />
      <Modal opened={leave.isError} onClose={leave.reset} title="You are still signed in">
        {leave.error?.message}
      </Modal>
    </section>
  );
}
