import { Choice } from "./Choice";

/** It does not answer to A, so that someone who goes through the inbox by habit stops at a changed record. */
export const ApproveAnyway = (button: { disabled: boolean; loading?: boolean; onChoose: () => void }) => (
  <Choice main hotkey="o" {...button}>
    Approve anyway
  </Choice>
);
