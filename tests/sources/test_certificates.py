import ssl
import urllib.error
import urllib.request
from datetime import date

import pytest

from hintsmith.errors import HintsmithError
from hintsmith.sources.history.endpoint import Endpoint


def test_missing_root_certificates_are_named_and_not_retried(monkeypatch):
    def fail(*_):
        fault = ssl.SSLCertVerificationError(1, "[SSL: CERTIFICATE_VERIFY_FAILED]")
        fault.verify_message = "unable to get local issuer certificate"
        raise urllib.error.URLError(fault)

    monkeypatch.setattr(urllib.request.HTTPSHandler, "https_open", fail)
    with pytest.raises(HintsmithError, match=r"local issuer.*Install Certificates"):
        Endpoint("https://127.0.0.1/v2").answer(date(2026, 1, 1))
