"""The cURL line, run by a real shell and real curl, against what httpx2 sends."""

import json
import os
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, unquote

import httpx2
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from sayso.base.errors import Invalid
from sayso.upstreams.openapi import Request, build_request, curl_line, read_contract, to_wire

SECRETS = {"TOKEN": "s3cr3t 'a' \"b\" $HOME *", "KEY": "k-123"}
HEADERS = {"Authorization": "Bearer ${TOKEN}", "X-Region": "${REGION:-eu west}"}


def operation(method="post", media_type="application/json", schema=None, parameters=None, path="/guests/{id}/notes"):
    named = [{"name": name, "in": place} for name, place in (("q", "query"), ("X-Why", "header"), ("c", "cookie"))]
    body = {"content": {media_type: {"schema": schema or {"properties": {"note": {}}}}}}
    written = {"operationId": "it", "parameters": parameters or named, "requestBody": body}
    return read_contract(json.dumps({"openapi": "3.1.0", "paths": {path: {method: written}}}).encode()).operations["it"]


@pytest.fixture(scope="module")
def deliver():
    """Sends a request both ways, checks that the server cannot tell them apart, and returns what it got."""
    arrived = []

    class Recorder(BaseHTTPRequestHandler):
        def record(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            arrived.append((self.requestline, sorted((k.lower(), v) for k, v in self.headers.items()), body))
            self.send_response(204)
            self.end_headers()

        do_GET = do_HEAD = do_POST = do_PUT = do_PATCH = do_DELETE = record

        def log_message(self, *_):
            pass

    def both_ways(found, arguments, shell="sh"):
        built = build_request(found, arguments, f"http://127.0.0.1:{server.server_port}/v1?key=${{KEY}}", HEADERS)
        request = Request.model_validate_json(built.model_dump_json())
        line = curl_line(request)
        assert len(line.splitlines()) == 1
        assert not any(secret in line + request.model_dump_json() for secret in ("s3cr3t", "k-123"))
        arrived.clear()
        client.send(to_wire(request, SECRETS))
        environment = SECRETS | {"PATH": os.environ["PATH"]}
        subprocess.run([shell], input=line.encode(), env=environment, check=True, capture_output=True)
        sent, curled = arrived
        assert sent == curled
        return sent[0].split(" ")[1], dict(sent[1]), sent[2]

    with ThreadingHTTPServer(("127.0.0.1", 0), Recorder) as server, httpx2.Client(trust_env=False) as client:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield both_ways
        server.shutdown()


PIECES = [*"'\"\\/?#&=%+;,@!*[]{} .", "..", "../", "%2e", "${TOKEN}", "$(echo x)", "`echo x`", "\\n", "\\c", "-o"]
lines = st.lists(st.sampled_from(PIECES)).map("".join).map(str.strip)
characters = st.characters(codec="utf-8", exclude_characters="\0")
texts = st.lists(st.sampled_from([*PIECES, *"\n\r\t\x1b\x7fé日😀\u2028\u202e"]) | characters).map("".join)


@settings(max_examples=30)
@given(texts.filter(lambda text: text not in ("", ".", "..")), texts, lines, st.sampled_from(["sh", "bash"]))
@example("../../admin?x=1#", "a&key=b\r\nHost: c", "${TOKEN}", "sh")
def test_curl_and_send_mode_deliver_one_request_and_every_value_stays_in_its_place(deliver, name, text, line, shell):
    arguments = {"id": name, "q": text, "X-Why": line, "c": text, "note": {text: [text, None, 1.5]}}
    address, headers, body = deliver(operation(), arguments, shell)
    path, query = address.split("?")
    assert [unquote(segment) for segment in path.split("/")] == ["", "v1", "guests", name, "notes"]
    assert parse_qsl(query, keep_blank_values=True) == [("key", "k-123"), ("q", text)]
    assert (headers["x-why"], unquote(headers["cookie"])) == (line, f"c={text}")
    assert (headers["authorization"], headers["x-region"]) == (f"Bearer {SECRETS['TOKEN']}", "eu west")
    assert json.loads(body) == {"note": arguments["note"]}


@settings(max_examples=10)
@given(texts, st.sampled_from(["sh", "bash"]))
@example("@notes.txt", "sh")
@example("line\n1\\0101\n", "sh")
def test_forms_and_plain_text_arrive_as_they_were_given(deliver, text, shell):
    assert deliver(operation(media_type="text/plain"), {"id": "1", "body": text}, shell)[2] == text.encode()
    form = operation(media_type="application/x-www-form-urlencoded")
    body = deliver(form, {"id": "1", "note": {"to": [text]}}, shell)[2]
    assert [(name, json.loads(value)) for name, value in parse_qsl(body.decode())] == [("note", {"to": [text]})]


def form_body(encoding, value):
    media = {"schema": {"properties": {"v": {}, "amount": {}}}, "encoding": {"v": encoding}}
    written = {"operationId": "it", "requestBody": {"content": {"application/x-www-form-urlencoded": media}}}
    found = read_contract(json.dumps({"openapi": "3.1.0", "paths": {"/x": {"post": written}}}).encode())
    return build_request(found.operations["it"], {"v": value}, "http://127.0.0.1").body


@pytest.mark.parametrize(
    ("encoding", "value", "written"),
    [
        ({}, {"a": [1]}, 'v={"a":[1]}'),
        ({}, ["a", {"b": True}], 'v=a&v={"b":true}'),
        ({"contentType": "application/json"}, "a", 'v="a"'),
        ({"contentType": "application/json"}, ["a", 1], 'v=["a",1]'),
        ({"contentType": "application/xml"}, "<a/>", "v=<a/>"),
        ({"explode": False}, ["a", "b"], "v=a,b"),
        ({"explode": False, "contentType": "application/json"}, {"a": 1, "b": 2}, "v=a,1,b,2"),
        ({"style": "form"}, {"a": 1, "b": 2}, "a=1&b=2"),
        ({"style": "pipeDelimited"}, ["a", "b"], "v=a|b"),
        ({"style": "spaceDelimited"}, ["a", "b"], "v=a b"),
        ({"style": "deepObject", "explode": True}, {"a": {"b": ["c"]}}, "v[a][b][0]=c"),
    ],
)
def test_a_forms_field_is_written_as_its_encoding_says(encoding, value, written):
    assert unquote(form_body(encoding, value)) == written


@pytest.mark.parametrize(
    ("encoding", "cause"), [({"explode": True}, "would set 'amount'"), ({"contentType": "text/xml"}, "as text")]
)
def test_an_object_that_a_form_cannot_carry_in_its_own_place_is_refused(encoding, cause):
    with pytest.raises(Invalid, match=cause):
        form_body(encoding, {"amount": 9000})


@pytest.mark.parametrize("method", ["get", "head", "post", "put", "patch", "delete"])
def test_a_request_with_no_body_is_the_same_both_ways(deliver, method):
    assert deliver(operation(method), {"id": 7.0})[::2] == ("/v1/guests/7/notes?key=k-123", b"")


def test_a_body_too_long_for_one_shell_word_still_arrives(deliver):
    note = "it's \\ long\n" * 100_000
    assert json.loads(deliver(operation(), {"id": "1", "note": note})[2]) == {"note": note}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"id": "."}, "another resource"),
        ({"id": ".."}, "another resource"),
        ({"id": ""}, "must not be empty"),
        ({"id": "1", "X-Why": "a\r\nX-Admin: 1"}, "one line of ASCII"),
        ({"id": "1", "X-Why": "a\n"}, "one line of ASCII"),
        ({"id": "1", "X-Why": "é"}, "one line of ASCII"),
        ({"id": "1", "q": {"key": "mine"}}, "which is taken"),
        ({"id": "\ud800"}, "U\\+D800"),
    ],
)
def test_a_value_that_http_cannot_keep_in_its_place_is_refused(arguments, cause):
    with pytest.raises(Invalid, match=cause):
        build_request(operation(), arguments, "http://127.0.0.1?key=1")


@pytest.mark.parametrize(
    ("how", "value", "written"),
    [
        ({"in": "query"}, ["a", "b,c"], "/x?v=a&v=b%2Cc"),
        ({"in": "query", "explode": False}, ["a", "b,c"], "/x?v=a,b%2Cc"),
        ({"in": "query", "style": "pipeDelimited"}, [1, True], "/x?v=1%7Ctrue"),
        ({"in": "query", "style": "deepObject"}, {"a": 1}, "/x?v%5Ba%5D=1"),
        ({"in": "query", "content": {"application/json": {}}}, [1], "/x?v=%5B1%5D"),
        ({"in": "path"}, {"a": 1}, "/x/a,1"),
        ({"in": "path", "style": "label", "explode": True}, [1, 2], "/x/.1.2"),
        ({"in": "path", "style": "matrix", "explode": True}, [1, 2], "/x/;v=1;v=2"),
    ],
)
def test_lists_and_objects_are_written_in_the_style_that_the_document_names(how, value, written):
    found = operation(parameters=[{"name": "v"} | how], path="/x/{v}" if how["in"] == "path" else "/x")
    assert build_request(found, {"v": value}, "http://127.0.0.1").url == f"http://127.0.0.1{written}"


@pytest.mark.parametrize(("variables", "cause"), [({}, "TOKEN, which is not set"), ({"TOKEN": "a\nb"}, "line break")])
def test_a_secret_that_is_absent_or_broken_is_named_and_not_shown(variables, cause):
    with pytest.raises(Invalid, match=cause):
        to_wire(build_request(operation(), {"id": "1"}, "http://127.0.0.1", HEADERS), variables)
