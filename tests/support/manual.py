import re
from pathlib import Path


def blocks(page, language):
    """The code on a page of the manual."""
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", (Path(__file__).parents[2] / "docs" / page).read_text())
