"""The storage contract, run inside Pyodide against the browser's real IndexedDB."""

import json
import re
import shutil

import pytest

from tests.browser.harness import START_PATIENCE, SiteServer
from tests.storage import file_store_contract

WORKER = """
import { startPython } from "./web/internals/python.js";
import { openStore } from "./web/store.js";

onmessage = async ({ data: { bundle, contract, checks } }) => {
  try {
    const { python } = await startPython(bundle, () => {});
    const makeRoom = async () => false;
    const page = { makeRoom, hold: async () => false, onLost() {} };
    python.globals.set("open_store", (name, onReplaced) => openStore(name, { onReplaced, ...page }));
    python.runPython(contract);
    postMessage(await python.runPythonAsync(checks));
  } catch (error) {
    postMessage(JSON.stringify({ error: String(error) }));
  }
};
"""
CHECKS = """
import json, traceback
from pyodide.ffi import create_proxy
from companion.storage.browser import BrowserStore

async def store(name, on_replaced=lambda *_: None):
    return BrowserStore(await open_store(name, create_proxy(on_replaced)), warnings.append)

async def replaced_tab_cannot_write(first_name):
    told = asyncio.Event()
    first = await store(first_name, lambda *_: told.set())
    await first.write("games/a.json", b"first")
    second = await store(first_name)
    await second.write("games/a.json", b"second")
    late = asyncio.ensure_future(first.write("games/a.json", b"stale"))
    await asyncio.wait([late, asyncio.ensure_future(told.wait())], return_when="FIRST_COMPLETED")
    assert not late.done() and await second.read("games/a.json") == b"second"

results = {}
for check in [*CHECKS, replaced_tab_cannot_write]:
    warnings = []
    try:
        await check(await store(check.__name__) if check in CHECKS else check.__name__)
        assert warnings == []  # Otherwise it passed from memory.
        results[check.__name__] = "passed"
    except Exception:
        results[check.__name__] = traceback.format_exc()
json.dumps(results)
"""


@pytest.fixture(scope="module")
def outcome(browser, site_folder, tmp_path_factory):
    folder = shutil.copytree(site_folder, tmp_path_factory.mktemp("store") / "site")
    (folder / "checks.js").write_text(WORKER)
    (folder / "blank.html").write_text('<!DOCTYPE html><link rel="icon" href="data:,">')
    bundle = json.loads(re.search(r'id="bundle"[^>]*>(.*?)<', (folder / "index.html").read_text("utf-8"))[1])
    with open(file_store_contract.__file__, encoding="utf-8") as file:
        job = {"bundle": bundle, "contract": file.read(), "checks": CHECKS}
    with SiteServer(folder) as site, browser.new_context() as context:
        page = context.new_page()
        printed = []
        page.on("console", lambda message: printed.append(message.text))
        page.goto(f"{site.url}blank.html")
        page.evaluate(
            """(job) => {
              const worker = (window.worker = new Worker("checks.js", { type: "module" }));
              worker.onmessage = ({ data }) => (window.results = data);
              worker.postMessage(job);
            }""",
            job,
        )
        results = page.wait_for_function("window.results", timeout=START_PATIENCE * 1000).json_value()
    return json.loads(results), printed


def test_the_browsers_store_keeps_the_contract_and_shuts_out_a_replaced_tab(outcome):
    names = [*(check.__name__ for check in file_store_contract.CHECKS), "replaced_tab_cannot_write"]
    assert outcome[0] == dict.fromkeys(names, "passed")


def test_every_module_of_the_app_imports_on_the_phone(outcome):
    assert not outcome[1], "\n".join(outcome[1])
