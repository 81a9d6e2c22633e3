import { Button, NativeSelect } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { TreePalm } from "lucide-react";
import { cache } from "../api/cache";
import { answer, api } from "../api/client";
import type { Schemas } from "../api/types";
import { useSession } from "../session/session";
import { Ask } from "../ui/Ask";
import { DateInput } from "../ui/DateInput";
import { useForm } from "../ui/form";
import { Plain } from "../ui/Plain";
import { dateAndTime, midnight } from "../values/format";
import { COLLEAGUES, useColleagues } from "./colleagues";

const remember = (colleagues: Schemas["Colleagues"]) => cache.setQueryData(COLLEAGUES, colleagues);

/** Having someone stand in for you, and ending that. */
export function Away() {
  const { data, refetch } = useColleagues();
  const [open, dialog] = useDisclosure(false, { onOpen: () => void refetch() });
  return (
    <>
      <Button
        size="compact-sm"
        variant={data?.delegate ? "light" : "subtle"}
        color={data?.delegate ? undefined : "gray"}
        fw={500}
        disabled={!data}
        leftSection={<TreePalm size={15} />}
        onClick={dialog.open}
      >
        {data?.delegate ? "You are away" : "Away"}
      </Button>
      {open &&
        data &&
        (data.delegate && data.awayUntil ? (
          <Ask
            title="You are away"
            verb="I am back"
            act={() => answer(api.DELETE("/v1/away")).then(remember)}
            onClose={dialog.close}
          >
            <Plain>{`${data.delegate} stands in for you until ${dateAndTime(data.awayUntil)}.`}</Plain>
          </Ask>
        ) : (
          <Leaving people={data.people} onClose={dialog.close} />
        ))}
    </>
  );
}

function Leaving({ people, onClose }: { people: string[]; onClose: () => void }) {
  const { name } = useSession();
  const { values, text } = useForm<{ delegate?: string; lastDay?: string }>({});
  const [delegate, until] = [values.delegate ?? "", midnight(values.lastDay?.trim(), 1) ?? ""];
  return (
    <Ask
      title="While you are away"
      verb="Delegate"
      disabled={!delegate || !until}
      act={() => answer(api.PUT("/v1/away", { body: { delegate, until } })).then(remember)}
      onClose={onClose}
    >
      <NativeSelect
        label="Who stands in for you"
        description="They see your items as theirs, and can decide them in your name."
        data-autofocus
        data={[{ value: "", label: "Choose a colleague" }, ...people.filter((one) => one !== name)]}
        {...text("delegate")}
      />
      <DateInput label="Your last day away" {...text("lastDay")} />
    </Ask>
  );
}
