import { codePoints, splitHidden } from "../values/hidden";

/** Text from an agent, a tool or a person: never markup, and with nothing in it hidden. */
export function Plain({ children }: { children: string }) {
  return (
    <bdi className="plain" dir="ltr">
      {splitHidden(children).map((part, index) =>
        index % 2 ? (
          <mark key={index} title="A character that is invisible or changes the direction of text">
            {codePoints(part)}
          </mark>
        ) : (
          part
        ),
      )}
    </bdi>
  );
}
