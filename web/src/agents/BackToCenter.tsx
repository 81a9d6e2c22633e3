import { useEffect } from "react";
import { useLocation } from "react-router";
import { Back } from "../ui/Back";

let lastSearch = "";

/** The Agent Center with the tab, search and filters that it was left with. */
export const centerAddress = () => `/agents${lastSearch}`;

export function useRememberedSearch(): void {
  const { search } = useLocation();
  useEffect(() => {
    lastSearch = search;
  }, [search]);
}

export const BackToCenter = () => <Back to={centerAddress()}>Agent Center</Back>;
