import pytest
from hypothesis import HealthCheck, settings

from hintsmith.sources.plugins import REGISTERED

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=100,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test reads or writes the real user's files."""
    monkeypatch.setenv("HINTSMITH_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def nothing_registered():
    """A strategy that one test registers is not there for the next."""
    yield
    REGISTERED.clear()
