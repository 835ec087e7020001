import json

import pytest

from hintsmith.rules.wording import percent
from tests.support import ROOT

# tests/js/numbers.test.js holds the extension to the same table.
PERCENTAGES = json.loads((ROOT / "tests/cases/percentages.json").read_text())


@pytest.mark.parametrize(("chance", "written"), PERCENTAGES)
def test_a_percentage_is_written_as_in_the_extension(chance, written):
    assert percent(chance) == written
