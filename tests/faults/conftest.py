"""A test that takes `site` spends most of its time waiting for a lease or a heartbeat to run out, so they overlap.

The first of them starts all that were selected, a few at a time, and each then reports its own outcome. Such a test
can take parameters, and no other fixture.
"""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.faults.site import Site

_AT_ONCE = 5


def _takes_site(item):
    return item.path.parent.name == "faults" and "site" in getattr(item, "fixturenames", ())


def pytest_itemcollected(item):
    if _takes_site(item):
        item.add_marker(pytest.mark.xdist_group("faults"))


@pytest.fixture(scope="session")
def overlapping(request, postgres, temporal, tmp_path_factory):
    def run(item, folder):
        parameters = item.callspec.params if hasattr(item, "callspec") else {}
        with Site(folder, postgres.new_migrated_database(), temporal) as site:
            try:
                item.obj(site=site, **parameters)
            except Exception as error:
                for part in site.parts:
                    error.add_note(f"--- {part.log.name}\n{part.output[-2000:]}")
                error.add_note(f"--- temporal.log\n{site.temporal.log.read_text()[:2000]}")
                raise

    pool = ThreadPoolExecutor(_AT_ONCE)
    selected = filter(_takes_site, request.session.items)
    yield {item: pool.submit(run, item, tmp_path_factory.mktemp("site")) for item in selected}
    pool.shutdown(cancel_futures=True)


@pytest.fixture
def site(request, overlapping):
    return overlapping[request.node]


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    if not _takes_site(pyfuncitem):
        return None
    pyfuncitem.funcargs["site"].result()
    return True
