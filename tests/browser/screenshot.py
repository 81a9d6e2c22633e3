"""Makes the README's picture from the real demo: python -m tests.browser.screenshot"""

from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect

from tests.browser.dashboard import ROOT, WIDE, Dashboard, chromium
from tests.support.processes import SAYSO, Process

PICTURE = ROOT / "docs/images/inbox.png"
ROWS = 8


def main():
    with TemporaryDirectory() as folder, Process([*SAYSO, "demo", "--port", 0], Path(folder) / "log") as demo:
        try:
            link = demo.wait_for(r"(http\S+)/sign-in#code=\S+")
            with chromium() as browser:
                ui = Dashboard(browser, link[1], device_scale_factor=2)
                ui.visit(link[0])
                # As tall as a whole number of rows, with none cut at either end.
                last = ui.rows.nth(ROWS - 1).bounding_box()
                ui.page.set_viewport_size({**WIDE, "height": round(last["y"] + last["height"])})
                expect(ui.card).to_contain_text("Guarded by what the agent read")
                expect(ui.card).to_contain_text("The record has not changed")
                expect(ui.button("Approve")).to_be_enabled()
                ui.page.mouse.move(0, 0)
                ui.photograph(PICTURE)
                assert ui.faults == []
        finally:
            demo.terminate()
    print(f"Wrote {PICTURE.relative_to(ROOT)}")


if __name__ == "__main__":
    main()
