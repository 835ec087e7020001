"""Inputs for the property tests of readers."""

from hypothesis import strategies as st


@st.composite
def spoilt(draw, samples, pieces):
    """A sound text with up to two pieces put in, so that many are still read and many refused."""
    text = draw(st.sampled_from(samples))
    for piece in draw(st.lists(st.sampled_from(pieces) | st.text(max_size=3), max_size=2)):
        at = draw(st.integers(0, len(text)))
        text = text[:at] + piece + text[at:]
    return text
