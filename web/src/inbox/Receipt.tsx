import { CloseButton } from "@mantine/core";
import { Link } from "react-router";
import { Standing } from "../action/Standing";
import { headline } from "../action/words";
import { useAction } from "../api/queries";
import type { Action } from "../api/types";
import { fullTitle } from "../local/words";
import { Plain } from "../ui/Plain";

/** What became of the last decision. It follows the action, which may still be running. */
export function Receipt({ decided, onClose }: { decided: Action; onClose: () => void }) {
  const action = useAction(decided.id, decided).data ?? decided;
  return (
    <div className="receipt">
      <div className="receipt-of">
        <Standing action={action} />
        <span className="clipped">
          <Plain>{action.local ? fullTitle(action) : headline(action)}</Plain>
        </span>
      </div>
      <Link to={`/inbox/${action.id}${location.search}`}>View</Link>
      <CloseButton size="sm" aria-label="Hide" onClick={onClose} />
    </div>
  );
}
