"""One day's answer from the NYT. Nothing else in the helper uses the internet."""

import json
import os
import ssl
import time
import urllib.request
from datetime import date
from email.utils import parsedate_to_datetime
from http.client import HTTPException, HTTPResponse
from urllib.parse import urlsplit

from hintsmith.errors import HintsmithError, InputError, quoted
from hintsmith.sources.history import is_answer
from hintsmith.version import VERSION

NYT_ADDRESS = "https://www.nytimes.com/svc/wordle/v2"
ADDRESS_VARIABLE = "HINTSMITH_HISTORY_URL"

TIMEOUT_SECONDS = 15.0
_MOST_BYTES = 2**14  # a real reply has about a hundred
_LOOPBACK = ("127.0.0.1", "::1", "localhost")


class OddReply(Exception):
    """This day has no usable answer; others may."""


class Unavailable(Exception):
    """A fault that may pass."""

    def __init__(self, why: str, retry_after: float = 0) -> None:
        super().__init__(why)
        self.retry_after = retry_after


class Endpoint:
    """A folder on the web that holds YYYY-MM-DD.json for each day."""

    def __init__(self, address: str | None = None) -> None:
        self.address = (address or os.environ.get(ADDRESS_VARIABLE) or NYT_ADDRESS).rstrip("/")
        self.host = _host_of(self.address)
        self.is_nyt = self.host.rstrip(".").endswith("nytimes.com")
        # Without a handler for redirects, none is followed: one could lead to today's answer.
        self._opener = urllib.request.OpenerDirector()
        self._opener.addheaders = [("User-Agent", f"hintsmith/{VERSION}")]
        self._opener.add_handler(
            urllib.request.ProxyHandler({} if self.host in _LOOPBACK else None)
        )
        self._opener.add_handler(urllib.request.HTTPHandler())
        self._opener.add_handler(urllib.request.HTTPSHandler())
        self._opener.add_handler(urllib.request.UnknownHandler())

    def answer(self, day: date) -> str:
        """The day's word. Raises OddReply, Unavailable, or HintsmithError if we must stop."""
        try:
            with self._opener.open(f"{self.address}/{day}.json", timeout=TIMEOUT_SECONDS) as reply:
                self._check_status(reply)
                return _solution(_body(reply), day)
        except (OSError, HTTPException) as error:
            cause = getattr(error, "reason", error)
            if isinstance(cause, ssl.SSLCertVerificationError):
                raise HintsmithError("update_failed", _untrusted(self.host, cause)) from None
            why = getattr(cause, "strerror", None) or str(cause)
            raise Unavailable(f"Cannot reach {self.host}: {quoted(why, 100)}.") from None

    def _check_status(self, reply: HTTPResponse) -> None:
        answered = f"{self.host} answered with status {reply.status}"
        if reply.status in (408, 429) or reply.status >= 500:
            raise Unavailable(f"{answered}.", _seconds(reply.headers.get("Retry-After", "")))
        if reply.status in (404, 410) or 200 < reply.status < 300:
            raise OddReply(f"status {reply.status}")
        if reply.status != 200:
            raise HintsmithError(
                "update_failed", f"{answered}. Use `hintsmith history import` instead."
            )


def _untrusted(host: str, error: ssl.SSLCertVerificationError) -> str:
    return (
        f"{host} answered, but its certificate cannot be verified: {error.verify_message}. "
        "This Python may have no root certificates. On macOS, run Install Certificates in its "
        "folder under Applications; elsewhere, install the system's ca-certificates."
    )


def _host_of(address: str) -> str:
    try:
        parts = urlsplit(address)
        plain = address.isascii() and address.isprintable() and not set(address) & set(" ?#@")
        if plain and parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return parts.hostname.encode("idna").decode()
    except ValueError:
        pass
    raise InputError("bad_request", f"{quoted(address)} is not a plain http or https address.")


def _seconds(retry_after: str) -> float:
    """The wait that a Retry-After header asks for, in seconds or up to a moment."""
    if retry_after.isascii() and retry_after.isdigit():
        return float(retry_after)
    try:
        return parsedate_to_datetime(retry_after).timestamp() - time.time()
    except (ValueError, OverflowError):
        return 0


def _body(reply: HTTPResponse) -> bytes:
    """A reply's bytes, read in pieces so that an endless or dripping one cannot hold us."""
    body, deadline = b"", time.monotonic() + TIMEOUT_SECONDS
    while piece := reply.read1(_MOST_BYTES):
        body += piece
        if len(body) > _MOST_BYTES:
            raise OddReply("the reply is too long")
        if time.monotonic() > deadline:
            raise TimeoutError("timed out")
    if reply.length:
        raise ConnectionError("the reply was cut short")
    return body


def _solution(body: bytes, day: date) -> str:
    try:
        fields = json.loads(body)
    except (ValueError, RecursionError):
        raise OddReply("the reply is not JSON") from None
    if not isinstance(fields, dict) or fields.get("print_date") != day.isoformat():
        raise OddReply("the reply is not for that day")
    word = str(fields.get("solution")).lower()
    if not isinstance(fields.get("solution"), str) or not is_answer(word):
        raise OddReply("the reply has no word of five letters")
    return word
