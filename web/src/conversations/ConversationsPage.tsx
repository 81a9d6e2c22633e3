import { Button, Group, Table } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { MessagesSquare, Plus } from "lucide-react";
import { Link } from "react-router";
import type { Schemas } from "../api/types";
import "../log/log.css";
import { Empty } from "../ui/Empty";
import { Loaded } from "../ui/Loaded";
import { More } from "../ui/More";
import { Page } from "../ui/Page";
import { Plain } from "../ui/Plain";
import { Tag } from "../ui/Tag";
import { When } from "../ui/When";
import { count, plural } from "../values/format";
import { NewConversation } from "./NewConversation";
import { Progress, titleOf } from "./Progress";
import { useConversations } from "./queries";

export function ConversationsPage() {
  const query = useConversations();
  const [starting, { open, close }] = useDisclosure();
  return (
    <Page
      title="Conversations"
      about="Sayso listens, and proposes the calls that people ask for. A person reviews each."
      controls={
        <Button leftSection={<Plus size={16} />} onClick={open}>
          New conversation
        </Button>
      }
    >
      {starting && <NewConversation onClose={close} />}
      <div className="panel log">
        <Loaded query={query} what="the conversations">
          {({ pages }) =>
            pages[0]?.items.length ? (
              <List items={pages.flatMap((page) => page.items)} />
            ) : (
              <Empty
                icon={MessagesSquare}
                title="No conversations yet"
                text="Import a transcript, type one, or have your transcription service stream one to Sayso."
              />
            )
          }
        </Loaded>
      </div>
      <More query={query}>Show older conversations</More>
    </Page>
  );
}

function List({ items }: { items: Schemas["ListedConversation"][] }) {
  return (
    <Table className="stacks" layout="fixed" verticalSpacing="xs">
      <Table.Thead>
        <Table.Tr>
          <Table.Th w="42%">Conversation</Table.Th>
          <Table.Th>Proposals</Table.Th>
          <Table.Th w="20%">State</Table.Th>
          <Table.Th w="13%">Started</Table.Th>
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {items.map((one) => (
          <Table.Tr key={one.id}>
            <Table.Td>
              <Link className="row-link" to={`/conversations/${one.id}`}>
                <Plain>{titleOf(one)}</Plain>
              </Link>
              <div className="clipped faint small">
                <Plain>{`${plural(one.turns, "line")} from ${one.createdBy}, for ${one.upstreams.join(", ")}`}</Plain>
              </div>
            </Table.Td>
            <Table.Td>
              <Group gap="xs">
                {plural(one.proposed, "proposal")}
                {one.waiting > 0 && <Tag tone="info">{count(one.waiting)} waiting</Tag>}
              </Group>
            </Table.Td>
            <Table.Td>
              <Progress conversation={one} />
            </Table.Td>
            <Table.Td className="faint">
              <When at={one.createdAt} />
            </Table.Td>
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  );
}
