"""What stops a log whose games could be read in two ways."""

import re

from hintsmith.errors import quoted
from hintsmith.game.proposal import Proposal
from hintsmith.game.used import UNDATED_UNTIL
from hintsmith.rules.wording import listing
from hintsmith.sources.history.vetting import built_in_answers
from hintsmith.sources.journal.logs import vocabulary as known
from hintsmith.sources.journal.logs.columns import TURNS, Column, Log
from hintsmith.sources.journal.logs.runs import Run
from hintsmith.sources.journal.logs.vocabulary import read_cell
from hintsmith.sources.tables.columns import are_labels

Games = list[tuple[Run, Proposal]]


def require_one_player(log: Log, runs: list[Run]) -> None:
    """Refuse several names, also under another heading if they part the games of one day."""
    for column in log.having("player", None):
        names = sorted({name.casefold() for name in column.distinct})
        days = {(run.day, run.says(column)) for run in runs if run.day}
        could_name = column.named is None and column.mostly(str.isalpha)
        if names[1:] and (column.role or (could_name and len(days) > len(dict(days)))):
            why = f"{column} names several players, such as {listing(map(quoted, names[:2]))}."
            raise log.error(log.line, f"{why} Keep one player's games.")


def require_one_reading(log: Log, games: Games) -> None:
    """Refuse games whose words, result or day the file leaves open."""
    uncoloured = [(run, game) for run, game in games if isinstance(game.rows[0], str)]
    if log.is_plain:
        _require_only_guesses(log, uncoloured)
    for column in log.having(None, "result", "answer"):
        _require_sure_wins(log, column, uncoloured)
    for column in () if log.having("date") else log.having("number"):
        _require_puzzles(log, column, games)


def _require_only_guesses(log: Log, games: Games) -> None:
    """Refuse a first or last word that stands out as a name or a mood would."""
    played = {tuple(game.rows) for _, game in games}
    ends = [words[-1] for words in played]
    is_label = len(ends) > 1 and are_labels(ends, len(ends))
    doubtful = []
    days: dict[object, object] = {}
    for run, game in games:
        first, last, line = game.rows[0], game.rows[-1], run.rows[0].line
        if run.day and days.setdefault(run.day, game.rows) != game.rows:
            raise log.error(line, f"{run.day} has a game already. Keep one player's, and no talk.")
        odd = [last] if is_label or (last.istitle() and first.islower()) else []
        if not (written := run.says(*log.guesses)).startswith("["):
            odd += re.findall(r"^([A-Z][a-z]+), [a-z]", written)
            odd += filter(known.NAME_OR_MOOD.fullmatch, (first, last))
        if odd and not re.search(r"\d/6", run.rows[0].text + run.rows[-1].text):
            doubtful.append((line, quoted(odd[0])))
    for line, word in doubtful[:1]:
        if 10 * len(doubtful) > len(games):  # in a long log, a few such words are played
            why = f"{word} could be a guess, a name or a mood. Add the score, as 4/6, or else"
            raise log.error(line, f'{why} use a table with the heading "guesses".')
        log.reading.note(f"took {word} (line {line}) as a guess, and not as a name or a mood")


def _require_sure_wins(log: Log, column: Column, games: Games) -> None:
    """Refuse a game that only its last word calls won, if this column may say otherwise."""
    # The length and the cell of each game that was too short to be lost.
    wins = {(len(game.rows), run.says(column)) for run, game in games if len(game.rows) < TURNS}
    of_wins, goes_with_length = {said for _, said in wins}, len(wins) == len(dict(wins))
    is_unknown = column.role is None and column.named not in ("note", "aside")
    is_labels = are_labels(column.values, len(column.values)) and not log.is_plain
    for run, game in games:
        said, line, is_full = run.says(column), run.rows[0].line, len(game.rows) == TURNS
        # Among scores, a star or a tick on a full game could stand for either result.
        is_vague = column.role == "result" and is_full and not known.SCORE.fullmatch(said)
        if game.answer or (column.role and said and not is_vague) or column.named == "aside":
            continue
        is_word = column.is_words and not is_labels and read_cell(said).is_words
        if is_unknown and said and (is_word or not (game.rows[1:] or game.won)):
            why = f"{quoted(said)} in {column} could be a guess, the answer or a note."
            raise log.error(line, f"{why} Say which, in a first line of headings.")
        is_odd = is_full and said not in of_wins
        if column.role == "answer":
            denies = is_odd and bool(of_wins)
        elif column.role == "result":  # an empty cell, a dash, or no tick
            denies = is_odd or bool(
                run.rows[-1].cell(column.at) or known.ASKS_IF_WON.search(column.heading)
            )
        else:
            # A number that varies among the wins, as a time does, tells nothing.
            is_figure = said[:1].isdigit() and said != "0" and not goes_with_length
            could_tell = not is_figure if is_unknown else said and not log.having("result")
            is_unread = column.named == "result" and len(of_wins) > 1 and said.isalpha()
            denies = bool((is_odd and could_tell) or known.GAVE_UP.search(said))
            denies = denies or (is_unread and not known.WON.fullmatch(said))
        if denies and game.won is None:
            why = f"{column} may say that this game was not won. Give its answer in a column headed"
            raise log.error(line, f'{why} "answer", or mark it as won under "result".')


def _require_puzzles(log: Log, column: Column, games: Games) -> None:
    """Refuse numbers that count the player's own games, as the built-in answers can show."""
    if re.search("(?i)puzzle|wordle|offset", column.heading):
        return
    early = [(run, game) for run, game in games if run.day and run.day <= UNDATED_UNTIL]
    winners = [game.answer or log.words(run.rows)[-1] for run, game in early]
    strays = [word for word in winners if word.lower() not in built_in_answers()]
    if 3 * len(strays) > len(early):
        why = f"{column} cannot number the puzzles, since {strays[0].upper()} was no answer then."
        raise log.error(log.line, f'{why} If it counts your games, head it "note".')
    if early:
        log.reading.note(
            f"took {column} as the puzzles' numbers, with {early[0][0].day} at the top"
        )
