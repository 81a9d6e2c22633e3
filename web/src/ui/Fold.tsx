import { type ReactNode, useState } from "react";

/** Its contents are not drawn, or fetched, until it is opened. */
export function Fold({ title, opened = false, children }: { title: ReactNode; opened?: boolean; children: ReactNode }) {
  const [open, setOpen] = useState(opened);
  return (
    <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      {open && children}
    </details>
  );
}
