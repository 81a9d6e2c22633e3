"""A page on loopback that a test can change while it is open, and Playwright's server to open it with."""

import json
import re
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import parse_qs, urlsplit

from tests.browser.dashboard import find_chromium
from tests.support.people import text_of
from tests.support.waiting import eventually

_HTML = """<!doctype html><title>Order 7</title><p id="total"></p>
<input aria-label="Note"><select aria-label="Speed"><option>slow<option>fast</select>
<button onclick="fetch('/pay')">Pay now</button><a href="#" id="link">Help</a>
<script>
let shown = {};
(async function follow() {
  shown = await (await fetch("/texts?shown=" + encodeURIComponent(JSON.stringify(shown)))).json();
  for (const [id, text] of Object.entries(shown)) {
    const element = document.getElementById(id);
    if (!element) console.error(text);
    else if (element.textContent != text) element.textContent = text;
  }
  setTimeout(follow, 100);
})();
</script>"""


class Page(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.texts, self.shown, self.payments = {}, None, 0

    def show(self, **texts):
        """Returns once the open page has these texts, by its elements' ids. Any other text goes to its console."""
        self.texts = texts
        eventually(lambda: self.shown == texts)


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        page, address = self.server, urlsplit(self.path)
        page.payments += address.path == "/pay"
        if address.path == "/texts":
            page.shown = json.loads(parse_qs(address.query)["shown"][0])
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write((_HTML if address.path == "/" else json.dumps(page.texts)).encode())

    def log_message(self, *_):
        pass


@contextmanager
def serving_page():
    with Page() as page:
        Thread(target=page.serve_forever, daemon=True).start()
        try:
            yield page
        finally:
            page.shutdown()


def playwright_command(node, home):
    options = ["--headless", "--isolated", "--no-sandbox", "--executable-path", find_chromium()]
    return ["env", "-i", f"HOME={home}", f"PATH={node.env['PATH']}", str(node.playwright_server), *options]


def refs(agent):
    """The agent takes a snapshot. Returns the ref of each named element."""
    return dict(re.findall(r'"([\w ]+)"(?: \[\w+\])* \[ref=(\w+)\]', text_of(agent.call("browser_snapshot", {}))))
