import { Anchor } from "@mantine/core";
import { useState } from "react";
import { formOf } from "../ui/form";
import { useKept } from "./kept";

/** The form of a dialog. When that is opened again, `notice` says that it has what was typed before. */
export function useKeptForm<T extends object>(name: string, start: T) {
  const [edits, keep] = useKept<T>(name);
  const [restored, setRestored] = useState(Object.keys(edits).length > 0);
  const forget = () => keep({});
  const notice = restored && (
    <div className="faint small" role="note">
      This has what you typed earlier and did not save.{" "}
      <Anchor
        component="button"
        type="button"
        inherit
        underline="always"
        onClick={() => {
          forget();
          setRestored(false);
        }}
      >
        Discard it
      </Anchor>
    </div>
  );
  const form = formOf<T>({ ...start, ...edits }, (changes) => keep({ ...edits, ...changes }));
  return { form, forget, notice, restored };
}
