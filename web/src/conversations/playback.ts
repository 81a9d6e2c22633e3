import { useLocalStorage } from "@mantine/hooks";
import { useEffect } from "react";
import { useAddress } from "../ui/address";
import type { Conversation } from "./live";

/** The conversation that is being played into this one. The browser remembers it, as the way back has no `?play=`. */
export function usePlaybackSource({ id, endedAt }: Conversation): string | undefined {
  const asked = useAddress().get("play");
  const [kept, keep, forget] = useLocalStorage<string | undefined>({
    key: `sayso-playing-${id}`,
    getInitialValueInEffect: false,
  });
  useEffect(() => {
    if (endedAt && kept) forget();
    else if (!endedAt && asked && asked !== kept) keep(asked);
  }, [asked, kept, endedAt, keep, forget]);
  return asked ?? kept;
}
