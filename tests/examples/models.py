"""The scripted model, as the frameworks' own clients address it."""

import json
from itertools import accumulate

from tests.support.model import ScriptedModel


def _text(content):
    return content if isinstance(content, str) else "".join(part["text"] for part in content)


class ScriptedAnthropic(ScriptedModel):
    def told(self):
        """From the last message alone, since LangChain sends the first as a string and not as blocks."""
        return [_text(block["content"]) for block in self.requests[-1]["messages"][-1]["content"]]


class ScriptedOpenAI(ScriptedModel):
    """It speaks the Responses API. Each turn of `script` is text, a `calls(...)`, or a list of calls."""

    def __init__(self):
        super().__init__()
        self.env = {"OPENAI_BASE_URL": self.env["ANTHROPIC_BASE_URL"], "OPENAI_API_KEY": "test"}

    def told(self):
        items = self.requests[-1]["input"]
        return [_text(item["output"]) for item in items if item.get("type") == "function_call_output"]

    def _answer(self, request):
        self.requests.append(request)
        sizes = (len(said) if isinstance(said, list) else 1 for said in self.script)
        turn = list(accumulate(sizes, initial=0)).index(len(self.told()))
        if isinstance(said := self.script[turn], str):
            text = {"type": "output_text", "text": said, "annotations": []}
            items = [{"type": "message", "role": "assistant", "content": [text]}]
        else:
            items = [
                {"type": "function_call", "call_id": f"call_{turn}_{number}", "name": call["name"]}
                | {"arguments": json.dumps(call["input"])}
                for number, call in enumerate(said if isinstance(said, list) else [said])
            ]
        output = [item | {"id": f"item_{turn}_{number}", "status": "completed"} for number, item in enumerate(items)]
        return 200, {"id": f"resp_{turn}", "object": "response", "status": "completed", "output": output}
