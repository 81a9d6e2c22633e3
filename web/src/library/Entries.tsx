import { ActionIcon, Button } from "@mantine/core";
import { Pencil, Plus, Trash2 } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router";
import { Avatar } from "../agents/Badges";
import { runsOn } from "../agents/words";
import { useSession } from "../session/session";
import { Empty } from "../ui/Empty";
import { Loaded } from "../ui/Loaded";
import { Panel } from "../ui/Page";
import { Plain } from "../ui/Plain";
import { labelOf } from "../values/format";
import { reveal } from "../values/hidden";
import { DeleteEntry } from "./DeleteEntry";
import { EntryDialog } from "./EntryDialog";
import { useLibrary } from "./queries";
import { type Entry, type Shelf, SHELVES } from "./shelves";

function gistOf(entry: Entry): string {
  if ("members" in entry) return entry.members.length ? `Members: ${entry.members.join(", ")}` : "No members yet";
  if ("prompt" in entry) return entry.prompt;
  if ("instructions" in entry) return entry.instructions;
  const { agent, playbook } = entry;
  const on = runsOn({ ...agent, hosting: agent.model || agent.script ? "hosted" : agent.hosting });
  return playbook ? `Playbook ${playbook} · ${on}` : on;
}

export function Entries({ shelf }: { shelf: Shelf }) {
  const { one, about, icon, forAdmins } = SHELVES[shelf];
  const { name, role } = useSession();
  const [editing, setEditing] = useState<Partial<Entry>>();
  const [doomed, setDoomed] = useState<Entry>();
  const mayAdd = role === "admin" || !forAdmins;
  const add = mayAdd && (
    <Button variant="default" leftSection={<Plus size={16} />} onClick={() => setEditing({})}>
      New {one}
    </Button>
  );

  const row = (entry: Entry) => (
    <li key={entry.id} className="entry">
      <Avatar
        name={entry.name}
        avatar={"agent" in entry ? entry.agent.avatar : "avatar" in entry ? entry.avatar : null}
      />
      <div>
        <b>
          <Plain>{entry.name}</Plain>
        </b>
        <div>
          <Plain>{entry.description ?? ("agent" in entry ? entry.agent.goal : null) ?? ""}</Plain>
        </div>
        <div className="clipped faint small">
          <Plain>{gistOf(entry)}</Plain>
        </div>
      </div>
      <div className="tags">
        {shelf === "templates" && (
          <Button
            component={Link}
            to={`/agents/build?template=${entry.id}`}
            variant="light"
            aria-label={`Use ${reveal(entry.name)}`}
          >
            Use
          </Button>
        )}
        {(role === "admin" || (mayAdd && entry.createdBy === name)) && (
          <>
            <ActionIcon {...control("Edit", entry)} onClick={() => setEditing(entry)}>
              <Pencil size={16} />
            </ActionIcon>
            <ActionIcon {...control("Delete", entry)} onClick={() => setDoomed(entry)}>
              <Trash2 size={16} />
            </ActionIcon>
          </>
        )}
      </div>
    </li>
  );

  return (
    <Panel title={labelOf(shelf)} about={about} controls={add}>
      <Loaded query={useLibrary(shelf)} what={`the ${shelf}`}>
        {(entries) =>
          entries.length ? (
            <ul className="lines">{entries.map(row)}</ul>
          ) : (
            <Empty
              icon={icon}
              title={`No ${shelf} yet`}
              text={mayAdd ? "Create the first." : "An admin creates them."}
            />
          )
        }
      </Loaded>
      {editing && <EntryDialog shelf={shelf} start={editing} onClose={() => setEditing(undefined)} />}
      {doomed && <DeleteEntry shelf={shelf} entry={doomed} onClose={() => setDoomed(undefined)} />}
    </Panel>
  );
}

const control = (verb: string, entry: Entry) => ({
  "aria-label": `${verb} ${reveal(entry.name)}`,
  title: verb,
  variant: "subtle",
  color: "gray",
  size: "lg",
});
