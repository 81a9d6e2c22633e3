import { Button, type ButtonProps } from "@mantine/core";
import { KeyHint, MODIFIER, useKeys } from "../ui/keys";

const HINTS: Record<string, string> = { "mod+Enter": `${MODIFIER} ↵`, Escape: "Esc" };

interface Props extends ButtonProps {
  hotkey?: string;
  main?: boolean;
  onChoose: () => void;
}

/** A button with its key, so that the key works exactly when the button does. */
export function Choice({ hotkey, main, onChoose, children, ...button }: Props) {
  useKeys(hotkey ? { [hotkey]: !button.disabled && !button.loading && onChoose } : {});
  return (
    <Button
      variant={main ? "filled" : "default"}
      className="choice"
      {...button}
      onClick={(event) => event.detail < 2 && onChoose()}
      onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
    >
      {children}
      {hotkey && <KeyHint>{HINTS[hotkey] ?? hotkey.toUpperCase().replace("SHIFT+", "⇧")}</KeyHint>}
    </Button>
  );
}
