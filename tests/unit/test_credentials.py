"""Which values are masked in a tool's result, and what masking leaves."""

import base64
import json
import string
from random import Random
from uuid import UUID

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sayso.policy.addresses import Upstream
from sayso.upstreams.masks import MASK, MASK_FORMS, Masks
from sayso.upstreams.replies import Answer
from sayso.upstreams.secrets import credentials_of, resolve

TOKEN = "tk_9fQ2xLr7Vb41ZpWm0sYe"


def masks(**upstream):
    return Masks([credentials_of(resolve(Upstream(**{"url": "http://shop"} | upstream), "shop"))])


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("PROJECT_KEY", "CustomerSupportPlatformTeam"),
        ("SONAR_PROJECT_KEY", "my-org_billing-service-v2"),
        ("AUTH_TYPE", "client_credentials"),
        ("AUTH_URL", "https://login.example.com/oauth2/v1"),
        ("TOKEN_FILE", "secrets/token.json"),
        ("TOKENIZER", "bert-base-uncased"),
        ("PASSWORD", "administrator"),
        ("PASSWORD", "Password2024"),
        ("REGION", TOKEN),
    ],
)
def test_an_ordinary_value_is_not_masked(name, value):
    assert masks(env={name: value}).value(value) == value


@pytest.mark.parametrize("alphabet", ["0123456789abcdef", string.ascii_lowercase, string.ascii_letters + string.digits])
def test_a_generated_key_is_masked_though_its_name_only_suggests_one(alphabet):
    random = Random(1)
    for _ in range(20):
        for key in ("".join(random.choices(alphabet, k=32)), str(UUID(int=random.getrandbits(128)))):
            assert masks(env={"STRIPE_KEY": key}).value(key) == MASK


@pytest.mark.parametrize(
    "upstream",
    [
        {"url": f"http://shop?key={TOKEN}"},
        {"url": f"http://user:{TOKEN}@shop"},
        {"url": "http://shop/${SHOP_SECRET}/mcp"},
        {"url": None, "command": ["shop", "--api-key", TOKEN]},
        {"headers": {"Cookie": f"theme=dark; session={TOKEN}"}},
        {"headers": {"Authorization": "Basic " + base64.b64encode(f"user:{TOKEN}".encode()).decode()}},
    ],
)
def test_a_credential_is_found_wherever_the_policy_has_it(upstream, monkeypatch):
    monkeypatch.setenv("SHOP_SECRET", TOKEN)
    assert masks(**upstream).value({"said": [f"It is {TOKEN}."]}) == {"said": [f"It is {MASK}."]}


@given(st.text(), st.text(), st.text(), st.booleans())
def test_json_inside_json_is_still_json_without_its_credential(before, middle, after, only_ascii):
    secret = f"{TOKEN[:12]}{middle}{TOKEN[12:]}"
    text = json.dumps(json.dumps(before + secret + after, ensure_ascii=only_ascii), ensure_ascii=only_ascii)
    assert json.loads(json.loads(masks(env={"TOKEN": secret}).value(text))) == before + MASK + after


def test_binary_content_is_still_base64_and_its_mask_is_known_if_it_is_written_back():
    def answer(content):
        resource = {"uri": "file:///env", "blob": base64.b64encode(b"\xff" + content.encode()).decode()}
        return Answer({"content": [{"type": "resource", "resource": resource}]})

    masked = masks(env={"TOKEN": TOKEN}).answer(answer(f"TOKEN={TOKEN}\n"))
    assert masked == answer(f"TOKEN={MASK}\n")
    assert any(form in json.dumps(masked.wire) for form in MASK_FORMS)
