import { Group, Table } from "@mantine/core";
import { Link } from "react-router";
import { Standing } from "../action/Standing";
import { gist, placeOf } from "../action/words";
import type { Action } from "../api/types";
import { Plain } from "../ui/Plain";
import { When } from "../ui/When";

export function LogTable({ items, search }: { items: Action[]; search: string }) {
  return (
    <Table className="stacks" layout="fixed" verticalSpacing="xs">
      <Table.Thead>
        <Table.Tr>
          <Table.Th w="33%">Action</Table.Th>
          <Table.Th w="16%">Record</Table.Th>
          <Table.Th>Agent</Table.Th>
          <Table.Th w="22%">Outcome</Table.Th>
          <Table.Th w="12%">Proposed</Table.Th>
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {items.map((action) => (
          <Table.Tr key={action.id}>
            <Table.Td>
              <Link className="row-link" to={`/log/${action.id}${search}`}>
                <Plain>{action.title}</Plain>
              </Link>
              <div className="clipped faint small">
                <Plain>{gist(action)}</Plain>
              </div>
            </Table.Td>
            <Table.Td>
              <Plain>{placeOf(action) ?? ""}</Plain>
            </Table.Td>
            <Table.Td>
              <Plain>{action.agent}</Plain>
            </Table.Td>
            <Table.Td>
              <Group gap={4}>
                <Standing action={action} />
              </Group>
              {action.decidedBy && (
                <div className="faint small">
                  Reviewer: <Plain>{action.decidedBy}</Plain>
                </div>
              )}
            </Table.Td>
            <Table.Td className="faint">
              <When at={action.createdAt} />
            </Table.Td>
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  );
}
