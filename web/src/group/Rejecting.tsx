import { ReasonInput } from "../action/ReasonInput";
import { Ask } from "../ui/Ask";
import { useDraft } from "../ui/drafts";

interface Props {
  title: string;
  /** The name under which the reason is kept until it is sent. */
  draft: string;
  reject: (note: string | undefined) => Promise<unknown>;
  onClose: () => void;
}

export function Rejecting({ title, draft, reject, onClose }: Props) {
  const [reason, setReason] = useDraft(draft);
  const act = () => reject(reason.trim() || undefined).then(() => setReason(""));
  return (
    <Ask danger title={title} verb="Reject" act={act} onClose={onClose}>
      <ReasonInput value={reason} onChange={setReason} />
    </Ask>
  );
}
