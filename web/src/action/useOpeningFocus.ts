import { type RefObject, useEffect } from "react";

/** So that arrow keys scroll a card, and Tab goes on from it. Not while someone is searching or choosing a tab. */
export function useOpeningFocus(card: RefObject<HTMLElement | null>, wanted = true): void {
  useEffect(() => {
    const element = card.current;
    if (!element || !wanted || document.activeElement?.closest(".inbox-head, .inbox-tools, [role=dialog]")) return;
    element.focus({ preventScroll: true });
    element.toggleAttribute("data-just-opened", true);
    element.addEventListener("blur", () => element.removeAttribute("data-just-opened"), { once: true });
  }, [card, wanted]);
}
