"""A request whose colours come as a game's share text."""

from hintsmith.errors import InputError
from hintsmith.game.proposal import bare_words
from hintsmith.protocol.request import TODAY, Request
from hintsmith.rules.share import Share, parse_share
from hintsmith.rules.wording import counted


def with_shared_rows(request: Request, text: str) -> tuple[Request, Share]:
    """The request with the text's colours beside its words, and what the text says.

    The text gives the date, mode, turns and answer unless the request does.
    """
    given = [word for row in request.rows for word in bare_words(row)]
    share = parse_share(text, given, request.boards)
    words = given or share.guesses
    wordless = not request.rows and not words and request.answer is not None and not share.boards
    whole = len(words) == len(share.patterns) and all(map(bare_words, request.rows))
    if not (whole or wordless):
        why = (
            f"The share text has {counted(len(share.patterns), 'row')}, so give that many words, "
            f"in order; there {'is' if len(words) == 1 else 'are'} {len(words)}."
        )
        if not share.boards:
            why += " For a grid whose words you do not know, give just the answer."
        raise InputError("bad_share", why)
    date = request.date
    if date == TODAY and (share.date or not share.boards):
        date = share.date.isoformat() if share.date else None
    hard = share.hard or request.hard
    if share.number is not None:  # the NYT's heading tells the mode, with its star or without
        hard = bool(hard)
    expanded = request._replace(
        rows=list(zip(words, share.patterns, strict=False)),
        answer=request.answer or share.answer,
        date=date,
        turns=share.turns if request.turns is None else request.turns,
        hard=hard,
    )
    return expanded, share
