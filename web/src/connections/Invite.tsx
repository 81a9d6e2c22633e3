import { NativeSelect, Text, TextInput } from "@mantine/core";
import { refresh } from "../api/cache";
import { answer, api } from "../api/client";
import type { Schemas } from "../api/types";
import { Callout } from "../ui/Callout";
import { Copyable } from "../ui/Copyable";
import { useForm } from "../ui/form";
import { Plain } from "../ui/Plain";
import { dateAndTime } from "../values/format";
import "./connections.css";
import { ROLES, TOKENS } from "./NewToken";
import { SecretDialog } from "./SecretDialog";

const PEOPLE = ROLES.filter(({ value }) => value !== "agent");
const LIFETIMES = [1, 7, 30, 90].map((days) => ({ value: `${days}d`, label: days > 1 ? `${days} days` : "A day" }));
const LOOPBACK = ["127.0.0.1", "localhost", "[::1]"];

export function Invite({ onClose }: { onClose: () => void }) {
  const { values, text } = useForm<Schemas["NewInvitation"]>({ name: "", role: "reviewer", expiresAfter: "30d" });
  const create = () => answer(api.POST("/v1/invitations", { body: values })).finally(() => void refresh(TOKENS));

  return (
    <SecretDialog
      title="Invite a person"
      verb="Create invitation"
      create={create}
      show={(made) => <Invitation {...made} />}
      onClose={onClose}
    >
      <TextInput
        label="Name"
        description="Shown beside everything they decide."
        required
        data-autofocus
        {...text("name")}
      />
      <NativeSelect label="Role" data={PEOPLE} {...text("role")} />
      <NativeSelect label="Stays signed in for" data={LIFETIMES} {...text("expiresAfter")} />
    </SecretDialog>
  );
}

function Invitation({ name, link, qrCode, linkExpiresAt }: Schemas["CreatedInvitation"]) {
  return (
    <>
      <Text>
        Have <Plain>{name}</Plain> scan the code, or send them the link. It signs in one browser, and works until{" "}
        {dateAndTime(linkExpiresAt)}.
      </Text>
      {LOOPBACK.includes(new URL(link).hostname) && (
        <Callout
          tone="warn"
          title="A phone cannot open this address"
          text="It works only on the computer that runs Sayso. Set SAYSO_PUBLIC_URL to an address that others can reach."
        />
      )}
      <img className="qr-code" src={qrCode} alt="The link as a QR code" />
      <Copyable text={link} />
    </>
  );
}
