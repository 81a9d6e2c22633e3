import { Checkbox, TextInput } from "@mantine/core";
import { useKeptForm } from "../agents/KeptForm";
import { refresh } from "../api/cache";
import { answer, api } from "../api/client";
import { UPSTREAMS } from "../api/queries";
import type { Schemas } from "../api/types";
import { LIBRARY, useUses } from "../library/queries";
import { UseList } from "../library/Uses";
import { Ask } from "../ui/Ask";
import { type Form, useForm } from "../ui/form";
import { Loaded } from "../ui/Loaded";
import { plural } from "../values/format";

type Upstream = Schemas["UpstreamView"];
type Address = { url?: string | null; authorization?: string | null; noHeader?: boolean };

/** An address can hold a credential. The page keeps it while its dialog is closed, and the browser never stores it. */
export const useAddressForm = () => useForm<Address>({});

interface Props {
  /** The server that is edited. Without it, one is added. */
  server?: Upstream;
  address: Form<Address>;
  onClose: () => void;
}

export function ServerDialog({ server, address, onClose }: Props) {
  const start: Partial<Record<"name" | "prefix", string | null>> = { prefix: server?.prefix };
  const { form, forget, notice } = useKeptForm(`server ${server?.name ?? ""}`, start);
  const agents = useUses("upstreams", server?.name).data?.items.filter(({ kind }) => kind === "agent") ?? [];

  async function save() {
    const { noHeader } = address.values;
    const [url, authorization] = [address.values.url?.trim(), !noHeader && address.values.authorization?.trim()];
    const headers: Record<string, string> = authorization ? { Authorization: authorization } : {};
    const prefix = form.values.prefix?.trim() ?? "";
    await answer(
      server
        ? api.PATCH("/v1/upstreams/{name}", {
            params: { path: { name: server.name } },
            body: { prefix, url: url || null, headers: authorization || noHeader ? headers : null },
          })
        : api.POST("/v1/upstreams", {
            body: { name: form.values.name?.trim() ?? "", url: url ?? "", prefix, headers },
          }),
    );
    forget();
    address.set({ url: null, authorization: null, noHeader: false });
    await refresh(UPSTREAMS);
  }

  return (
    <Ask
      size="lg"
      title={server ? `Edit ${server.title}` : "Add an MCP server"}
      verb={server ? "Save" : "Add server"}
      act={save}
      onClose={onClose}
    >
      {notice}
      {!server && (
        <TextInput
          label="Name"
          description="Letters, digits, hyphens and underscores."
          required
          maxLength={40}
          data-autofocus
          {...form.text("name")}
        />
      )}
      <TextInput
        label="Address"
        description={
          server
            ? "A call that was approved for the old address is reviewed again."
            : "Every change through this server will wait for a person."
        }
        type="url"
        placeholder={server ? "As it is" : "https://"}
        required={!server}
        {...address.text("url")}
      />
      <TextInput
        label="Authorization header"
        description={
          server
            ? "Give it again with a new address, as the stored one is not sent there."
            : "Optional, such as Bearer and a token. It is stored encrypted, and never shown again."
        }
        type="password"
        autoComplete="new-password"
        placeholder={server && "As it is"}
        disabled={address.values.noHeader}
        {...address.text("authorization")}
      />
      {server && (
        <Checkbox
          radius="sm"
          label="It needs no header"
          checked={!!address.values.noHeader}
          onChange={({ target }) => address.set({ noHeader: target.checked })}
        />
      )}
      <TextInput
        label="Prefix"
        description="Optional. It goes before its tools' names, to tell them from another server's."
        maxLength={40}
        {...form.text("prefix")}
      />
      {server ? (
        <UseList title="These keep it, with the change" uses={agents} />
      ) : (
        <div className="faint small">Agents that have every server get its tools at once. No other agent changes.</div>
      )}
    </Ask>
  );
}

export function RemoveServer({ server: { name, title }, onClose }: { server: Upstream; onClose: () => void }) {
  const query = useUses("upstreams", name);
  async function remove() {
    await answer(api.DELETE("/v1/upstreams/{name}", { params: { path: { name } } }));
    await Promise.all([refresh(UPSTREAMS), refresh(LIBRARY)]);
  }
  return (
    <Ask danger title={`Remove ${title}?`} verb="Remove" disabled={!query.data} act={remove} onClose={onClose}>
      <Loaded query={query} what="what uses it">
        {({ items, waiting }) => (
          <>
            <UseList title="These lose its tools" uses={items} />
            {waiting > 0 && <div>It has {plural(waiting, "waiting action")}, which will not run.</div>}
            <div>
              {items.length
                ? "Adding it again does not give it back to them. To change its address or credential, edit it instead."
                : "No agent has it."}
            </div>
          </>
        )}
      </Loaded>
    </Ask>
  );
}
