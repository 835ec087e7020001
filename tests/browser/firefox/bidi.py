"""Firefox with the real extension, driven over WebDriver BiDi, which needs no driver program."""

import base64
import itertools
import json
import os
import queue
import shutil
import tempfile
import threading
import time
from collections import defaultdict
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.browser.harness import EXTENSION
from tests.browser.sites import POLICY
from tools.programs import serving

TIMEOUT_S = 60
UUID = "5d1c7e52-8a0b-4c63-9f14-2b7a6e3d90c1"
MANIFEST = json.loads((EXTENSION / "manifest.json").read_text(encoding="utf-8"))
ADDON = MANIFEST["browser_specific_settings"]["gecko"]["id"]
PREFERENCES = {
    "extensions.webextensions.uuids": json.dumps({ADDON: UUID}),
    # Nothing but loopback can be reached.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "dom.ipc.processPrelaunch.enabled": False,
    "fission.autostart": False,
}
KEYS = {"Enter": "\ue007", "Alt": "\ue00a", "Shift": "\ue008"}


def firefox_path():
    """$HINTSMITH_FIREFOX, else one on PATH."""
    found = shutil.which("firefox-esr") or shutil.which("firefox")
    path = os.environ.get("HINTSMITH_FIREFOX") or found
    if not path:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("Firefox is missing: install firefox-esr, or set HINTSMITH_FIREFOX")
    return path


@contextmanager
def launch(extension=EXTENSION):
    with ExitStack() as stack:
        profile = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        settings = PREFERENCES.items()
        lines = [f"user_pref({json.dumps(name)}, {json.dumps(value)});" for name, value in settings]
        Path(profile, "user.js").write_text("\n".join(lines), encoding="utf-8")
        # System access lets a test open the extension's pages and click its toolbar button.
        flags = ["--headless", "--no-remote", "--remote-allow-system-access"]
        command = [firefox_path(), *flags, "--remote-debugging-port", "0", "--profile", profile]
        _, port = stack.enter_context(serving(command, env={**os.environ, "HOME": profile}))
        address = f"ws://127.0.0.1:{port}/session"
        socket = connect(address, proxy=None, max_size=None, ping_interval=None)
        yield Firefox(stack.enter_context(socket), extension)


class Firefox:
    def __init__(self, socket, extension):
        self.site = None
        self.requests = []
        self._socket = socket
        self._ids = itertools.count(1)
        self._replies = defaultdict(queue.SimpleQueue)
        threading.Thread(target=self._listen, daemon=True).start()
        self.call("session.new", capabilities={})
        self.call("session.subscribe", events=["network.beforeRequestSent"])
        https = [{"type": "pattern", "protocol": "https"}]
        self.call("network.addIntercept", phases=["beforeRequestSent"], urlPatterns=https)
        kind = "path" if extension.is_dir() else "archivePath"
        self.call("webExtension.install", extensionData={"type": kind, "path": str(extension)})
        # Any of the extension's files, opened as a page, can use its API.
        self.inside = self.open(None, f"moz-extension://{UUID}/icons/icon.svg")

    def _send(self, method, params):
        number = next(self._ids)
        reply = self._replies[number]
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        return reply

    def call(self, method, **params):
        reply = self._send(method, params).get(timeout=TIMEOUT_S)
        assert reply["type"] == "success", f"{method}: {reply.get('message')}"
        return reply["result"]

    def _listen(self):
        with suppress(ConnectionClosed):
            for message in map(json.loads, self._socket):
                if message["type"] != "event":
                    self._replies.pop(message["id"]).put(message)
                elif message["params"]["isBlocked"]:
                    self._answer(message["params"]["request"])

    def _answer(self, request):
        self.requests.append(request["url"])
        if not (answer := self.site and self.site(request["url"])):
            self._send("network.failRequest", {"request": request["request"]})
            return
        kind, body = answer
        headers = {"content-type": f"{kind}; charset=utf-8", "content-security-policy": POLICY}
        content = base64.b64encode(body.encode() if isinstance(body, str) else body).decode()
        response = {
            "request": request["request"],
            "statusCode": 200,
            "headers": [
                {"name": name, "value": {"type": "string", "value": value}}
                for name, value in headers.items()
            ],
            "body": {"type": "base64", "value": content},
        }
        self._send("network.provideResponse", response)

    def open(self, site, address):
        """A tab whose requests `site` answers (see sites.py)."""
        self.site = site
        self.requests.clear()
        tab = Tab(self, self.call("browsingContext.create", type="tab")["context"])
        tab.go(address)
        return tab

    def set_options(self, **options):
        stored = json.dumps({"options": {"version": 1, **options}})
        self.inside.evaluate(f"chrome.storage.local.set({stored})")

    def in_browser(self, script):
        """Run a script in Firefox's own window, with `addon` as the extension."""
        tree = self.call("browsingContext.getTree", **{"moz:scope": "chrome"})
        window = Tab(self, tree["contexts"][0]["context"])
        addon = f"WebExtensionPolicy.getByID('{ADDON}').extension"
        return window.evaluate(f"((addon) => {script})({addon})")

    def activate(self, tab):
        """Click the toolbar button, as a player does on another site."""
        self.in_browser("addon.apiManager.global.browserActionFor(addon).triggerAction(window)")
        tab.wait(f"{PANEL}?.checkVisibility()")
        self.in_browser("document.querySelectorAll('panel').forEach((each) => each.hidePopup())")


PANEL = "document.querySelector('#hintsmith')?.shadowRoot.querySelector('section')"
STATUS = f"{PANEL}?.querySelector('[role=status]')"


class Tab:
    def __init__(self, firefox, context):
        self.call = lambda method, **params: firefox.call(method, context=context, **params)
        self._firefox = firefox
        self._context = context

    def go(self, address):
        self.call("browsingContext.navigate", url=address, wait="complete")

    def close(self):
        self.call("browsingContext.close")

    def evaluate(self, script):
        result = self._firefox.call(
            "script.evaluate",
            expression=f"(async () => JSON.stringify((await ({script})) ?? null))()",
            target={"context": self._context},
            awaitPromise=True,
        )
        assert result["type"] == "success", result["exceptionDetails"]["text"]
        return json.loads(result["result"]["value"])

    def wait(self, script):
        """The script's value, once it is true."""
        deadline = time.monotonic() + TIMEOUT_S / 2
        while not (value := self.evaluate(script)):
            assert time.monotonic() < deadline, f"never true: {script}\n{self.status()}"
            time.sleep(0.03)
        return value

    def status(self):
        return self.evaluate(f"{STATUS}?.textContent")

    def expect_status(self, text):
        self.wait(f"{STATUS}?.textContent.includes({json.dumps(text)})")

    def click(self, element):
        """Click, with the mouse, the element that a script gives."""
        x, y = self.wait(
            f"""new Promise(requestAnimationFrame).then(() => {{
                const box = ({element})?.getBoundingClientRect();
                return box?.width && [box.x + box.width / 2, box.y + box.height / 2];
            }})"""
        )
        steps = [{"type": "pointerMove", "x": round(x), "y": round(y)}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self.call(
            "input.performActions", actions=[{"type": "pointer", "id": "m", "actions": steps}]
        )

    def keys(self, *keys, held=()):
        def stroke(kind, key):
            return {"type": kind, "value": KEYS.get(key, key)}

        steps = [stroke("keyDown", key) for key in held]
        steps += [stroke(kind, key) for key in keys for kind in ("keyDown", "keyUp")]
        steps += [stroke("keyUp", key) for key in held]
        self.call("input.performActions", actions=[{"type": "key", "id": "k", "actions": steps}])

    def press(self, name):
        buttons = f"[...{PANEL}?.querySelectorAll('button') ?? []]"
        named = f"(each) => each.firstChild?.textContent.trim() === {json.dumps(name)}"
        self.click(f"{buttons}.find({named})")

    def hint(self, name):
        """Press a hint button, confirm if it asks, and return the word that it shows."""
        word = f"{STATUS}.querySelector('strong')?.textContent"
        self.press(name)
        if self.wait(f"{word} || !!{PANEL}.querySelector('.confirm')") is True:
            self.call("input.releaseActions")  # Or this would be a double click.
            self.press(name)
        return self.wait(word).lower()
