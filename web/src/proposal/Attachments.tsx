import { Plain } from "../ui/Plain";
import type { JsonObject } from "../values/json";
import { readBlock } from "./blocks";
import "./proposal.css";

/** The parts of a tool's answer beside its text. Nothing is fetched for them. */
export function Attachments({ blocks }: { blocks: JsonObject[] }) {
  return blocks.map(readBlock).map(({ image, text, about }, index) => {
    if (image) return <img key={index} className="attachment" src={image} alt="An image in the tool's answer" />;
    return (
      <div key={index}>
        <div className="faint small">
          <Plain>{text === undefined ? `An attachment that is not shown here (${about})` : about}</Plain>
        </div>
        {text !== undefined && (
          <pre className="code context" tabIndex={0}>
            <Plain>{text}</Plain>
          </pre>
        )}
      </div>
    );
  });
}
