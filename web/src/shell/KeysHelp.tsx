import { Group, Kbd, Modal, Title } from "@mantine/core";
import { SCREENS } from "../screens";
import { MODIFIER } from "../ui/keys";

const KEYS: Record<string, string[][]> = {
  Decide: [
    ["Approve, or mark as reviewed", "A"],
    ["Approve anyway, after a change", "O"],
    ["Reject", "R"],
    ["Edit, or correct what failed", "E"],
    ["Send the edit or rejection", MODIFIER, "Enter"],
    ["Cancel, or leave a filter", "Esc"],
    ["Dismiss, or leave as it is", "D"],
    ["Retry or reopen", "T"],
    ["Undo", "U"],
    ["Comment", "C"],
    ["Reassign", "F"],
    ["Allow more like this", "S"],
    ["It happened", "Shift", "Y"],
    ["It did not happen", "Shift", "N"],
  ],
  "Move around": [
    ["Next item", "J"],
    ["Previous item", "K"],
    ["Select the open item", "X"],
    ["Select all, or none", "Shift", "X"],
    ["Inbox tabs", "1", "2", "3", "4"],
    ["Search", "/"],
    ["Stop switch", "Shift", "S"],
    ["This list", "?"],
  ],
  "Decide the selected items": [
    ["Approve, or mark as reviewed", "Shift", "A"],
    ["Reject", "Shift", "R"],
    ["Dismiss", "Shift", "D"],
    ["Confirm", MODIFIER, "Enter"],
  ],
  "Go to": SCREENS.map(({ name, key }) => [name, "Shift", key]),
};

export function KeysHelp(props: { opened: boolean; onClose: () => void }) {
  return (
    <Modal {...props} title="Keyboard shortcuts" size="44rem">
      <div className="keys-help">
        {Object.entries(KEYS).map(([heading, rows]) => (
          <section key={heading}>
            <Title order={3}>{heading}</Title>
            {rows.map(([what, ...keys]) => (
              <Group key={what} gap={4} mt={6} fz="sm" wrap="nowrap">
                <span>{what}</span>
                {keys.map((key) => (
                  <Kbd key={key}>{key}</Kbd>
                ))}
              </Group>
            ))}
          </section>
        ))}
      </div>
    </Modal>
  );
}
