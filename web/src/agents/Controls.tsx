import { ActionIcon, Button, Modal } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { type LucideIcon, Pause, Play, RotateCw } from "lucide-react";
import { Launch } from "../runs/Launch";
import { Plain } from "../ui/Plain";
import { refusal } from "../ui/Refusal";
import { reveal } from "../values/hidden";
import { type Agent, usePausing } from "./queries";
import { canRun, isEnabled } from "./words";

/** Run, pause and resume, for those who may. In a list they are icons. */
export function Controls({ agent, compact }: { agent: Agent; compact?: boolean }) {
  const [launching, launch] = useDisclosure();
  const { mutate, error, isPending, reset } = usePausing(agent.id);

  function control(verb: string, Icon: LucideIcon, main: boolean, onClick: () => void) {
    const loading = isPending && verb !== "Run";
    return compact ? (
      <ActionIcon
        size="lg"
        variant={main ? "light" : "default"}
        title={verb}
        aria-label={`${verb} ${reveal(agent.name)}`}
        {...{ loading, onClick }}
      >
        <Icon size={16} />
      </ActionIcon>
    ) : (
      <Button variant={main ? "filled" : "default"} leftSection={<Icon size={16} />} {...{ loading, onClick }}>
        {verb}
      </Button>
    );
  }

  return (
    <>
      {canRun(agent) && control("Run", Play, true, launch.open)}
      {isEnabled(agent) && control("Pause", Pause, false, () => mutate("pause"))}
      {agent.status === "paused" && agent.canManage && control("Resume", RotateCw, true, () => mutate("resume"))}
      {launching && <Launch agent={agent} onClose={launch.close} />}
      {error && (
        <Modal opened title={refusal(error).title} onClose={reset}>
          <Plain>{refusal(error).text}</Plain>
        </Modal>
      )}
    </>
  );
}
