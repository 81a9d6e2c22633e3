"""The scripted model, as the frameworks' own clients address it."""

import json

from tests.support.model import ScriptedModel


def _text(content):
    return content if isinstance(content, str) else "".join(part["text"] for part in content)


class ScriptedAnthropic(ScriptedModel):
    def told(self):
        """From the last message alone, since LangChain sends the first as a string and not as blocks."""
        return [_text(block["content"]) for block in self.requests[-1]["messages"][-1]["content"]]


class ScriptedOpenAI(ScriptedModel):
    """It speaks the Responses API. Each turn of `script` is text or one `calls(...)`."""

    def __init__(self):
        super().__init__()
        self.env = {"OPENAI_BASE_URL": self.env["ANTHROPIC_BASE_URL"], "OPENAI_API_KEY": "test"}

    def told(self):
        items = self.requests[-1]["input"]
        return [_text(item["output"]) for item in items if item.get("type") == "function_call_output"]

    def _answer(self, request):
        self.requests.append(request)
        turn = len(self.told())
        if isinstance(said := self.script[turn], str):
            text = {"type": "output_text", "text": said, "annotations": []}
            item = {"type": "message", "role": "assistant", "content": [text]}
        else:
            call = {"call_id": f"call_{turn}", "name": said["name"], "arguments": json.dumps(said["input"])}
            item = {"type": "function_call", **call}
        output = [item | {"id": f"item_{turn}", "status": "completed"}]
        return 200, {"id": f"resp_{turn}", "object": "response", "status": "completed", "output": output}
