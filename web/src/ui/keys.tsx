import { useHotkeys } from "@mantine/hooks";

const TYPING = "textarea, select, input:not([type=checkbox], [type=radio])";
/** Only moving through the list goes on while a key is held. */
const REPEATS = new Set(["j", "k"]);

/** Keys are off while a dialog is open and, but for Ctrl+Enter and Escape, while typing or with an unsaved edit. */
export function useKeys(handlers: Record<string, (() => void) | false | undefined>): void {
  useHotkeys(
    Object.entries(handlers).map(([key, handler]) => [
      key,
      (event) => {
        const typing = event.target instanceof Element && event.target.matches(TYPING);
        if (!handler || event.isComposing || (event.repeat && !REPEATS.has(key))) return;
        if ((typing || document.querySelector("[data-unsaved]")) && key !== "mod+Enter" && key !== "Escape") return;
        if (event.composedPath().some(isDialog) || document.querySelector("[role=dialog]")) return;
        event.preventDefault();
        handler();
      },
      { preventDefault: false },
    ]),
    [],
  );
}

// The Escape that closes a dialog arrives after the dialog has left the page.
const isDialog = (target: EventTarget) => target instanceof Element && target.role === "dialog";

export const MODIFIER = /Mac|iPhone|iPad/.test(navigator.userAgent) ? "⌘" : "Ctrl";

export const KeyHint = ({ children }: { children: string }) => (
  <kbd className="key-hint" aria-hidden>
    {children}
  </kbd>
);
