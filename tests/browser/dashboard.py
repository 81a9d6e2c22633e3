"""Chromium, and one person's window on the dashboard."""

import os
import re
import shutil
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

ROOT = Path(__file__).parents[2]
WIDE, NARROW = {"width": 1360, "height": 860}, {"width": 390, "height": 800}
LOOKS = {"wide": {"color_scheme": "light"}, "narrow": {"viewport": NARROW, "color_scheme": "dark"}}
_PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
"""The shell is much the quickest, as it draws no browser window around each page."""
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-gpu"]
_REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation",
    (event) => console.error(`CSP: ${event.violatedDirective} refused ${event.blockedURI}`))"""
_TRANSITIONS_ENDED = """Promise.allSettled(
    document.getAnimations().filter((one) => one instanceof CSSTransition).map((one) => one.finished)
).then(() => null)"""
_SPILLS_SIDEWAYS = """[...document.querySelectorAll("html, main, .card-scroll, [role=dialog]")]
    .some((box) => box.scrollWidth > box.clientWidth)"""

# The limit only keeps a broken test from hanging.
expect.set_options(timeout=20_000)


def find_chromium():
    program = next(filter(None, map(shutil.which, _PROGRAMS)), None)
    assert program, "These tests need chromium on PATH."
    return program


@contextmanager
def chromium():
    assert (ROOT / "api/static/index.html").exists(), "Build the dashboard: python hatch_build.py web run build"
    program = find_chromium()
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=program, args=_QUIET) as browser:
        yield browser


@cache
def _axe():
    return (ROOT / "web/node_modules/axe-core/axe.min.js").read_text()


class Dashboard:
    """Collects, in `faults`, every script error, policy violation and request to another host."""

    def __init__(self, browser, url, **options):
        usual = {"viewport": WIDE, "locale": "en-GB", "timezone_id": "UTC", "reduced_motion": "reduce"}
        self.hosts, self.faults, self._tolerated = [url], [], set()
        self.context = browser.new_context(base_url=url, **usual | options)
        self.context.add_init_script(_REPORT_VIOLATIONS)
        self.context.on("request", self._requested)
        self.page = page = self.context.new_page()
        page.on("console", self._logged)
        page.on("pageerror", lambda error: self.faults.append(str(error)))

        self.card = page.get_by_role("article", name="Open item")
        self.rows = page.get_by_role("region", name="Items").get_by_role("listitem")
        self.receipt = page.get_by_role("status", name="Last decision")
        self.connection = page.get_by_role("status", name="Connection")
        self.screens = page.get_by_role("navigation", name="Screens").locator("a")
        self.dialog = page.get_by_role("dialog")

    def _requested(self, request):
        if not request.url.startswith((*(f"{host}/" for host in self.hosts), "data:")):
            self.faults.append(f"a request to {request.url}")

    def _logged(self, message):
        refused = re.match(r"Failed to load resource: (?:.*status of (\d+)|(net)::)", message.text)
        if message.type == "error" and not (refused and (refused[1] or refused[2]) in self._tolerated):
            self.faults.append(message.text)

    def tolerate(self, *failures):
        """Chromium logs every failed request as an error. Name the HTTP statuses, or "net", that the test causes."""
        self._tolerated |= set(map(str, failures))

    def sign_in(self, token):
        assert self.context.request.post("/v1/session", data={"token": token}).ok
        return self

    def visit(self, path):
        self.page.goto(path)
        expect(self.connection).to_have_text("Live")

    def go_to(self, screen):
        link = self.screens.filter(has_text=screen)
        expect(link).to_be_attached()
        if not link.is_visible():
            self.button("More").click()
        link.click()
        expect(link).to_have_attribute("aria-current", "page")

    def open(self, action):
        self.visit(f"/inbox/{action['id']}")
        expect(self.card).to_be_visible()

    def expect_open(self, action):
        expect(self.page).to_have_url(re.compile(action["id"]))

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def link(self, name):
        return self.page.get_by_role("link", name=name, exact=True)

    def region(self, name):
        return self.page.get_by_role("region", name=name, exact=True)

    def group(self, name):
        return self.page.get_by_role("group", name=name, exact=True)

    def field(self, name):
        return self.page.get_by_label(name, exact=True)

    def press(self, key, *, of):
        """A button's key, once that button can be used."""
        expect(self.button(of)).to_be_enabled()
        self.page.keyboard.press(key)

    def open_dialog(self, button):
        self.button(button).click()
        self.expect_dialog()

    def expect_dialog(self):
        """A dialog moves the focus a moment after it appears, which would send what is being typed to another field."""
        expect(self.page.locator("[role=dialog]:focus-within")).to_be_visible()

    def unfold(self, title):
        self.card.get_by_text(title, exact=True).click()

    def comparison(self, field):
        return self.card.get_by_role("row").filter(has=self.page.get_by_role("rowheader", name=field, exact=True))

    def accessibility_faults(self):
        expect(self.page.locator("[data-settling], [aria-label^=Loading]")).to_have_count(0)
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(_axe())
        # Halfway through a fade, any text has too little contrast.
        self.page.evaluate(_TRANSITIONS_ENDED)
        found = self.page.evaluate("axe.run({resultTypes: ['violations']}).then((results) => results.violations)")
        return [
            f"{fault['id']}: {node['html'][:200]} {node['failureSummary']}"
            for fault in found
            # Neither a screen reader nor a test can tell apart two regions that share a name.
            if fault["impact"] in ("serious", "critical") or fault["id"] == "landmark-unique"
            for node in fault["nodes"]
        ]

    def inspect(self, name):
        """Notes what axe finds and what does not fit. With SCREENSHOTS set to a folder, saves a picture there."""
        self.faults += [f"{name}: {fault}" for fault in self.accessibility_faults()]
        self.faults += [f"{name}: it scrolls sideways"] if self.page.evaluate(_SPILLS_SIDEWAYS) else []
        if folder := os.environ.get("SCREENSHOTS"):
            self.photograph(Path(folder) / f"{self.page.viewport_size['width']}-{name}.png")

    def photograph(self, path):
        self.page.evaluate("document.fonts.ready")
        # Hiding the caret is done with a style element, which the page's policy refuses.
        self.page.screenshot(path=path, caret="initial")
