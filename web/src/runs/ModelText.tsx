import { lazy, Suspense } from "react";
import "../proposal/proposal.css";
import { Plain } from "../ui/Plain";

const Brief = lazy(() => import("../proposal/Brief"));

/** What a model says to people, with its Markdown drawn. A call's arguments and results are never shown this way. */
export function ModelText({ text }: { text: string }) {
  return (
    <div className="model-text">
      <Suspense fallback={<Plain>{text}</Plain>}>
        <Brief text={text} />
      </Suspense>
    </div>
  );
}
