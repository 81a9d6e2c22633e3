function findRoot(): string {
  // The unit tests have no page.
  if (typeof document === "undefined") return "";
  const declared = document.querySelector<HTMLMetaElement>("meta[name=sayso-root]")?.content ?? "/";
  // Someone who comes straight to Sayso's own port has no proxy's path in their address.
  return `${location.pathname}/`.startsWith(declared) ? declared.slice(0, -1) : "";
}

/** The path that Sayso is served under, with no slash at its end. The router adds it to its own links. */
export const ROOT = findRoot();
