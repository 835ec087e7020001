"""A request whose colours come as a game's share text."""

from hintsmith.errors import InputError
from hintsmith.protocol.request import TODAY, Request
from hintsmith.rules.share import parse_share
from hintsmith.rules.wording import counted


def with_shared_rows(request: Request, share: str) -> tuple[Request, tuple[str, ...]]:
    """The request with the text's colours beside its words, and those colours.

    The text gives the date, mode and turns unless the request does.
    """
    shared = parse_share(share)
    words = request.rows or shared.guesses
    wordless = not words and request.answer is not None
    whole = len(words) == len(shared.patterns) and all(isinstance(word, str) for word in words)
    if not (whole or wordless):
        raise InputError(
            "bad_share",
            f"The share text has {counted(len(shared.patterns), 'row')}, so give that many words, "
            f"in order; there {'is' if len(words) == 1 else 'are'} {len(words)}. "
            "For a grid whose words you do not know, give just the answer.",
        )
    shared_date = shared.date.isoformat() if shared.date else None
    expanded = request._replace(
        share=None,
        rows=list(zip(map(str, words), shared.patterns, strict=False)),
        date=shared_date if request.date == TODAY else request.date,
        turns=shared.turns if request.turns is None else request.turns,
        hard=shared.hard or request.hard,
    )
    return expanded, tuple(shared.patterns)
