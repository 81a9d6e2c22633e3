import { Typography } from "@mantine/core";
import Markdown, { type Components } from "react-markdown";
import gfm from "remark-gfm";
import { reveal } from "../values/hidden";

const components: Components = {
  // The card's title is the heading above these.
  h1: "h3",
  h2: "h3",
  h3: "h4",
  // Loading an image would tell another host who read the brief, and when.
  img: ({ alt }) => <i className="faint">[image not loaded{alt && `: ${alt}`}]</i>,
  input: ({ checked }) => (checked ? "☑" : "☐"),
  a: ({ href, children }) => {
    const address = href && URL.canParse(href) ? new URL(href) : undefined;
    if (!address) return children;
    return (
      <>
        <a href={address.href} target="_blank" rel="noreferrer">
          {children}
        </a>
        {children !== href && <span className="faint small"> ({address.host || address.pathname})</span>}
      </>
    );
  },
  table: ({ children }) => (
    <div className="brief-table" tabIndex={0} role="group" aria-label="Table">
      <table>{children}</table>
    </div>
  ),
};

interface Node {
  value?: string;
  alt?: string | null;
  children?: Node[];
}

/** After parsing, because Markdown can spell a hidden character as an entity. */
function revealIn(node: Node): void {
  node.value &&= reveal(node.value);
  node.alt &&= reveal(node.alt);
  node.children?.forEach(revealIn);
}

/** HTML in the text is shown as text, and links of unsafe kinds lose their address. */
export default function Brief({ text }: { text: string }) {
  return (
    <Typography className="brief">
      <Markdown remarkPlugins={[gfm, () => revealIn]} components={components}>
        {text}
      </Markdown>
    </Typography>
  );
}
