"""Real WebKit, which Safari is made of: WebKitGTK's MiniBrowser under Xvfb, driven over WebDriver.

Controls are found by their role and name, as WebKit itself gives those to a screen reader.
"""

import http.client
import json
import os
import shutil
import signal
import subprocess
import tempfile
import time
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import pytest

from tests.browser.processes import free_port

TIMEOUT_S = 60  # the engine's start, on a slow machine
ENTER, BACKSPACE = "\ue007", "\ue003"
_ELEMENT = "element-6066-11e4-a52e-4f735466cecf"  # WebDriver's key for an element's id
_WALK = """const all = (root) => [...root.querySelectorAll("*")].flatMap(
    (node) => [node, ...(node.shadowRoot ? all(node.shadowRoot) : [])]);
const shown = all(document).filter((node) => node.getClientRects().length);
"""
# Asking WebKit for each element's name is slow, so only those that hold the words are asked about.
_MAY_BE_NAMED = """return shown.filter((node) =>
    node.matches("a, button, input, select, textarea, summary, [role]") &&
    [node.textContent, node.ariaLabel, node.title, node.labels?.[0]?.textContent]
        .some((text) => text?.toLowerCase().includes(arguments[0].toLowerCase())));"""
_TEXT = """return [document.body, ...shown.filter((node) => node.parentNode instanceof ShadowRoot)]
    .map((node) => node.innerText).join("\\n");"""


class DriverError(Exception):
    pass


def minibrowser():
    found = sorted(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser"))
    if not (found and shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")):
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("WebKit is missing: install Debian's webkit2gtk-driver, xvfb and xauth")
    return str(found[0])


def until(find, what):
    """The first true value that `find` gives. The page may redraw under it meanwhile."""
    deadline, fault = time.monotonic() + TIMEOUT_S, ""
    while time.monotonic() < deadline:
        try:
            if found := find():
                return found
        except (DriverError, ConnectionError) as error:
            fault = error
        time.sleep(0.1)
    raise AssertionError(f"Gave up waiting for {what() if callable(what) else what}. {fault}")


@contextmanager
def launch(*flags):
    """A WebKit that has stored nothing. The flags are MiniBrowser's."""
    options = {"binary": minibrowser(), "args": ["--automation", *flags]}
    port = free_port()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        driver = subprocess.Popen(
            ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"],
            env={**os.environ, "HOME": home, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,  # so that Xvfb and the browser end with it
        )
        try:
            yield WebKit(port, options)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(driver.pid, signal.SIGTERM)
            driver.wait()


class WebKit:
    def __init__(self, port, options):
        self._port, self._path = port, ""
        until(lambda: self.call("GET", "/status"), "WebKitWebDriver")
        wanted = {"webkitgtk:browserOptions": options, "timeouts": {"script": 1000 * TIMEOUT_S}}
        session = self.call("POST", "/session", capabilities={"alwaysMatch": wanted})
        self._path = f"/session/{session['sessionId']}"
        self.call("POST", "/window/rect", width=450, height=850)  # about its narrowest

    def call(self, method, path, **fields):
        with closing(http.client.HTTPConnection("127.0.0.1", self._port, TIMEOUT_S + 5)) as link:
            link.request(
                method, self._path + path, json.dumps(fields) if method == "POST" else None
            )
            response = link.getresponse()
            value = json.load(response)["value"]
        if response.status != 200:
            raise DriverError(f"{value['error']}: {value['message']}")
        return value

    def open(self, address):
        self.call("POST", "/url", url=address)

    def reload(self):
        self.call("POST", "/refresh")

    def run(self, body, *arguments):
        """What a function with this body returns; a promise is waited for."""
        return self.call("POST", "/execute/sync", script=body, args=arguments)

    def text(self):
        """The visible text, that of shadow roots included."""
        return self.run(_WALK + _TEXT)

    def expect(self, text):
        until(lambda: text in self.text(), lambda: f"{text!r} in {self.text()!r}")

    def find(self, role, name):
        """The first visible element of that role whose name starts so, or None."""
        for element in self.run(_WALK + _MAY_BE_NAMED, name):
            path = f"/element/{element[_ELEMENT]}"
            label = self.call("GET", f"{path}/computedlabel").strip().lower()
            if label.startswith(name.lower()) and self.call("GET", f"{path}/computedrole") == role:
                return element
        return None

    def get(self, role, name):
        return until(lambda: self.find(role, name), lambda: f"{role} {name!r} in {self.text()!r}")

    def click(self, role, name):
        """Click with the mouse, at the middle of the element."""
        element = self.get(role, name)
        self.run("arguments[0].scrollIntoView({ block: 'nearest' })", element)
        steps = [
            {"type": "pointerMove", "origin": element, "x": 0, "y": 0},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        self.call(
            "POST", "/actions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}]
        )

    def type(self, keys):
        steps = [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")]
        self.call("POST", "/actions", actions=[{"type": "key", "id": "keys", "actions": steps}])

    def choose_file(self, selector, path):
        """Give a file to the input that the selector finds, which may be hidden."""
        element = self.run(
            _WALK + "return all(document).find((n) => n.matches(arguments[0]))", selector
        )
        self.call("POST", f"/element/{element[_ELEMENT]}/value", text=str(path))
