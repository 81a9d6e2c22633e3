import { Button } from "@mantine/core";
import { useClipboard } from "@mantine/hooks";
import { Check, Copy } from "lucide-react";

export function Copyable({ text }: { text: string }) {
  const { copy, copied, error } = useClipboard();
  return (
    <div className="copyable">
      <pre className="code">{text}</pre>
      <Button
        size="compact-sm"
        variant="default"
        leftSection={copied ? <Check size={14} /> : <Copy size={14} />}
        onClick={() => copy(text)}
      >
        {/* Browsers give no clipboard to a page that is served over plain HTTP. */}
        {error ? "Select the text to copy it" : copied ? "Copied" : "Copy"}
      </Button>
    </div>
  );
}
