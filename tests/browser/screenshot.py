"""Makes the README's picture from the real demo: python -m tests.browser.screenshot"""

from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect

from tests.browser.dashboard import ROOT, Dashboard, chromium
from tests.support.processes import SAYSO, Process

PICTURE = ROOT / "docs/images/inbox.png"


def main():
    with TemporaryDirectory() as folder, Process([*SAYSO, "demo", "--port", 0], Path(folder) / "log") as demo:
        try:
            link = demo.wait_for(r"(http\S+)/sign-in#code=\S+")
            with chromium() as browser:
                ui = Dashboard(browser, link[1], viewport={"width": 1280, "height": 780}, device_scale_factor=2)
                ui.visit(link[0])
                ui.rows.filter(has_text="Still needed").first.get_by_role("link").click()
                expect(ui.card).to_contain_text("Still needed")
                expect(ui.button("Approve")).to_be_enabled()
                ui.photograph(PICTURE)
                assert ui.faults == []
        finally:
            demo.terminate()
    print(f"Wrote {PICTURE.relative_to(ROOT)}")


if __name__ == "__main__":
    main()
