"""The manual's examples work, its links lead somewhere, and its generated pages are current."""

import json
import re
from pathlib import Path

import jsonschema
import pytest
import yaml

from docs.generate import documents
from sayso.features.trust.examples import Examples
from sayso.policy.parse import parse_policy

ROOT = Path(__file__).parents[2]
PAGES = {page: page.read_text() for page in sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*/*.md")])}
BLOCKS = [block for text in PAGES.values() for block in re.findall(r"(?ms)^```yaml\n(.*?)^```", text)]
POLICY_TESTS = [block for block in BLOCKS if yaml.safe_load(block).keys() == {"tests"}]
POLICIES = [block for block in BLOCKS if block not in POLICY_TESTS]
"""Whatever is not known to be something else, so that an example with a mistyped key fails."""


def test_the_reference_is_current():
    for name, text in documents().items():
        assert (ROOT / "docs" / name).read_text() == text, "run `make reference`"


@pytest.mark.parametrize("example", POLICIES, ids=range(len(POLICIES)))
def test_each_example_is_a_policy_that_sayso_and_an_editor_accept(example):
    policy = yaml.safe_load(example)
    named = re.findall(r"tool: (\w+)\.", example)
    policy["upstreams"] = {name: {"url": "http://127.0.0.1/"} for name in named} | policy.get("upstreams", {})
    parse_policy(json.dumps(policy).encode())
    jsonschema.validate(policy, json.loads((ROOT / "docs/policy.schema.json").read_text()))


def test_each_example_of_a_policys_tests_can_be_read():
    assert [Examples.model_validate(yaml.safe_load(example)) for example in POLICY_TESTS]


def anchors(text):
    headings = re.findall(r"(?m)^#+ (.*)", text)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_and_every_file_named_exists():
    broken = []
    for page, text in PAGES.items():
        for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
            target = (page.parent / path).resolve() if path else page
            if not target.exists() or (anchor and anchor not in anchors(target.read_text())):
                broken.append(f"{page.name}: {path}#{anchor}")
        broken += [
            f"{page.name}: {path}" for path in re.findall(r"`(\w+/[\w/]+\.py)`", text) if not (ROOT / path).exists()
        ]
    assert broken == []
