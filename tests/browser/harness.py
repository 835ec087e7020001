"""Chromium with the real extension, and a player's view of one tab."""

import os
import re
import shutil
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.browser.sites import DAILY, POLICY

ROOT = Path(__file__).parents[2]
EXTENSION = ROOT / "extension"
AXE = ROOT / "tools" / "js" / "node_modules" / "axe-core" / "axe.min.js"
TIMEOUT_MS = 20_000
# Each new tab would preload the address bar's own pages, for a third of a test's CPU time.
# This list replaces Playwright's, so the later lines repeat what tests need of that.
UNUSED_FEATURES = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,SpareRendererForSitePerProcess,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,"
    "PaintHolding,MediaRouter,OptimizationHints,AimEnabled,LensOverlay,DestroyProfileOnBrowserClose"
)
# Nothing but loopback can be reached.
FLAGS = [
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    f"--disable-features={UNUSED_FEATURES}",
]

expect.set_options(timeout=TIMEOUT_MS)


def chromium_path():
    """$HINTSMITH_CHROMIUM, else one on PATH, else None for Playwright's own."""
    found = shutil.which("chromium") or shutil.which("chromium-browser")
    return os.environ.get("HINTSMITH_CHROMIUM") or found


def chromium_program():
    path = chromium_path()
    return {"executable_path": path} if path else {"channel": "chromium"}


@contextmanager
def launch(extension=EXTENSION):
    """A browser that can reach nothing but loopback and the sites that it is given."""
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as profile:
        context = playwright.chromium.launch_persistent_context(
            profile,
            **chromium_program(),
            viewport={"width": 1280, "height": 800},
            args=[
                f"--load-extension={extension}",
                f"--disable-extensions-except={extension}",
                "--enable-unsafe-extension-debugging",
                *FLAGS,
            ],
        )
        try:
            context.set_default_timeout(TIMEOUT_MS)
            yield Browser(context)
        finally:
            context.close()


class Browser:
    def __init__(self, context):
        self.context = context
        worker = context.service_workers or [context.wait_for_event("serviceworker")]
        self.extension_id = worker[0].url.split("/")[2]
        self.origin = f"chrome-extension://{self.extension_id}"
        # Any of the extension's files, opened as a page, can use its API.
        self.inside = context.pages[0]
        self.inside.goto(f"{self.origin}/manifest.json")
        self.devtools = context.new_cdp_session(self.inside)
        self._origins = set()

    def set_options(self, **options):
        self.inside.evaluate(
            """async (change) => {
                const { options } = await chrome.storage.local.get("options");
                await chrome.storage.local.set({ options: { version: 1, ...options, ...change } });
            }""",
            options,
        )

    def stored(self):
        return self.inside.evaluate("chrome.storage.local.get()")

    def reset(self):
        """Close the tabs, and forget what the extension and the sites have stored."""
        for page in self.context.pages:
            if page is not self.inside:
                page.close()
        while self._origins:
            wipe = {"origin": self._origins.pop(), "storageTypes": "local_storage,indexeddb"}
            self.devtools.send("Storage.clearDataForOrigin", wipe)
        self.close_popup()
        # The port stays, so that a late request cannot reach a helper that is not the test's.
        self.inside.evaluate(
            """async () => {
                const { options, ...others } = await chrome.storage.local.get();
                await chrome.storage.local.remove(Object.keys(others));
                await chrome.storage.local.set({ options: { version: 1, port: options?.port } });
            }"""
        )

    def open(self, site, address=DAILY, size=None):
        """A tab whose every request `site` answers (see sites.py). With None, loopback is real."""
        tab = Tab(self.context.new_page(), site)
        if size:
            tab.page.set_viewport_size({"width": size[0], "height": size[1]})
        self._origins.add("/".join(address.split("/")[:3]))
        tab.page.goto(address)
        return tab

    def own_page(self, name, over=None):
        """The options page or the popup, in a tab so that it can be driven. `over` stays active."""
        page = self.context.new_page()
        if over:
            over.page.bring_to_front()
        page.goto(f"{self.origin}/{name}/index.html")
        return page

    def consent_to(self, pattern):
        """Allow a site in the browser's settings, in place of a prompt that no test can click."""
        page = self.context.new_page()
        page.goto("chrome://extensions")
        allow = "([id, pattern]) => chrome.developerPrivate.addHostPermission(id, pattern)"
        page.evaluate(allow, [self.extension_id, pattern])
        page.close()

    def remembered(self):
        """The sites that get the panel without a click."""
        scripts = self.inside.evaluate("chrome.scripting.getRegisteredContentScripts()")
        return [pattern for script in scripts for pattern in script["matches"]]

    def background_runs(self):
        query = "chrome.runtime.getContexts({ contextTypes: ['BACKGROUND'] })"
        return bool(self.inside.evaluate(query))

    def stop_background(self):
        self.devtools.send("ServiceWorker.enable")
        self.devtools.send("ServiceWorker.stopAllWorkers")

    def activate(self, tab):
        """Click the toolbar button, as a player does on another site, and wait for the panel."""
        tab.page.bring_to_front()
        devtools = self.context.browser.new_browser_cdp_session()
        tabs = devtools.send("Target.getTargets", {"filter": [{"type": "tab"}]})["targetInfos"]
        target = next(each["targetId"] for each in tabs if each["url"] == tab.page.url)
        devtools.send("Extensions.triggerAction", {"id": self.extension_id, "targetId": target})
        devtools.detach()
        expect(tab.panel).to_be_visible()

    def close_popup(self):
        self.inside.evaluate("chrome.extension.getViews({ type: 'popup' })[0]?.close()")


class Tab:
    """One game page with the panel on it."""

    def __init__(self, page, site):
        self.page = page
        self.site = site
        self.requests = []
        self.errors = []
        self.panel = page.locator("#hintsmith section")
        self.status = self.panel.get_by_role("status")
        page.on("pageerror", self.errors.append)
        if site:
            page.route(re.compile("^https?:"), self._answer)

    def _answer(self, route):
        self.requests.append(route.request.url)
        if not (answer := self.site(route.request.url)):
            return route.abort()
        kind, body = answer
        policy = {"content-security-policy": POLICY} if route.request.url[4] == "s" else {}
        return route.fulfill(content_type=f"{kind}; charset=utf-8", body=body, headers=policy)

    def wait_until(self, holds):
        """For what only Python can see, such as the requests that a helper has had."""
        deadline = time.monotonic() + TIMEOUT_MS / 1000
        while not holds():
            assert time.monotonic() < deadline, f"it never came true; the panel: {self.markup()}"
            self.page.wait_for_timeout(20)

    def button(self, name):
        return self.panel.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()

    def hint(self, name):
        """Press a hint button, confirm if it asks, and return the word that it shows."""
        word, asks = self.status.locator("strong"), self.panel.locator(".confirm")
        self.press(name)
        expect(word.or_(asks), f"{name} gave no word").to_be_visible()
        if asks.count():
            self.press(name)
        return word.inner_text().lower()

    def nudge(self):
        """Press Nudge, and return what the panel then says."""
        before = self.status.inner_text()
        self.press("Nudge")
        passing = re.compile(f"^({re.escape(before)}|Thinking…)$")
        self.wait_until(lambda: not passing.match(self.status.inner_text()))
        return self.status.inner_text()

    def open_review(self):
        self.press("Review the game")
        return self.panel.get_by_role("dialog")

    def open_sheet(self, name):
        expect(self.panel).to_be_visible()
        if not self.button(name).is_visible():
            self.press("Words & settings")
        self.press(name)
        return self.panel.locator(".sheet")

    def markup(self):
        """Everything of the panel's that is in the page, seen or not."""
        return self.panel.evaluate("(panel) => panel.outerHTML").lower()


def axe_violations(page, selector="html"):
    """What axe-core objects to, as (rule, elements) pairs."""
    assert AXE.exists(), "axe-core is missing: run `npm --prefix tools/js install`"
    if page.evaluate("typeof axe") == "undefined":
        page.evaluate(AXE.read_text(encoding="utf-8"))
    found = page.evaluate("(selector) => axe.run(selector)", selector)["violations"]
    return [(each["id"], [node["html"] for node in each["nodes"]]) for each in found]
