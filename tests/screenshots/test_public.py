import pytest
from PIL import Image

from hintsmith.rules.language import LANGUAGES
from tests.screenshots.public import FOLDER, allowed, public_cases
from tests.screenshots.reading import read, verdict


@pytest.mark.skipif(not FOLDER.exists(), reason="the public pictures are not beside this checkout")
@pytest.mark.parametrize("case", public_cases(), ids=lambda case: case["file"])
def test_a_public_picture_is_right_or_declined(case):
    reading = read(Image.open(FOLDER / case["file"]), LANGUAGES[case["lang"] or "en"])
    assert verdict(reading, case["rows"], case["typed"]) in allowed(case)
