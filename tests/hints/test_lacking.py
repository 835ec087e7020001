"""An answer that a built-in language's list lacks is no dead end."""

import itertools
import json

import pytest

import hintsmith
from hintsmith.errors import NoFitError
from hintsmith.game.position import read_position
from hintsmith.game.strings import fitting_strings
from hintsmith.library.options import ask
from hintsmith.protocol.replies import reply_json
from hintsmith.sources.games import load_game
from tests.plain import colour

ANSWER = "trulp"


def rows_for(answer, *guesses):
    return [(guess, colour(guess, answer)) for guess in guesses]


ROWS = rows_for(ANSWER, "serio", "tumba", "truco")


@pytest.mark.parametrize("kind", ["first", "second", "third", "best"])
def test_a_hint_says_so_and_offers_a_test_word(kind):
    hint = hintsmith.hint(ROWS, lang="es", kind=kind)
    assert "not in our list. The clues settle “TRU??”. Not tried yet: D, F" in hint.note
    assert (hint.could_win, hint.remaining.all) == (False, 0)
    assert hint.word in load_game("es").lexicon
    assert set(hint.word) - set("seriotumbac")


def test_test_words_settle_the_answer_which_is_then_a_spoiler():
    rows = list(ROWS)
    while not (hint := hintsmith.hint(rows, lang="es", turns=12)).spoiler:
        rows += rows_for(ANSWER, hint.word)
    assert (hint.word, hint.could_win) == (ANSWER, True)


def test_the_other_questions_are_answered_too():
    assert "“TRU??”" in hintsmith.hint(ROWS, lang="es", kind="nudge").text
    assert hintsmith.hint(ROWS, lang="es", kind="nudge", level=4).word
    left = ask("candidates", rows=ROWS, lang="es")
    assert (left.candidates, "not in our list" in left.note) == ([], True)
    right, wrong = (hintsmith.check(word, ROWS, lang="es") for word in (ANSWER, "trulo"))
    assert (right.legal, right.could_win, right.slips) == (True, True, ())
    assert (wrong.could_win, wrong.slips[0].letter) == (False, "o")


def test_colours_that_clash_are_still_an_error_and_so_is_english():
    with pytest.raises(NoFitError) as clash:
        hintsmith.hint([("serio", "GBBBB"), ("salud", "BBBBB")], lang="es")
    assert clash.value.code == "contradiction"
    with pytest.raises(NoFitError, match="None of the"):
        hintsmith.hint(rows_for(ANSWER, "slate", "truck", "dumpy"))


def test_a_match_goes_on_with_its_other_boards_first():
    def hint(*guesses):
        won = guesses.index("perro") if "perro" in guesses else len(guesses)
        rows = [
            (guess, [colour(guess, ANSWER), colour(guess, "perro") if row <= won else None])
            for row, guess in enumerate(guesses)
        ]
        return hintsmith.hint(rows, lang="es")

    before, after = hint("serio", "tumba", "truco"), hint("serio", "tumba", "truco", "perro")
    assert (before.board, before.could_win) == (2, True)
    assert (after.board, after.could_win) == (1, False)
    assert all(each.note.startswith("Board 1: If these colours") for each in (before, after))


def test_the_strings_are_all_that_fit_when_they_are_few():
    rows = rows_for("llull", "calle", "mulas", "final", "verbo")
    position = read_position(load_game("es"), rows)
    found = fitting_strings(position.game, position.board)
    letters = [each for each in position.lexicon.alphabet[1:] if each not in "caemsfinvrbo"]
    every = ("".join(four) + "l" for four in itertools.product(letters, repeat=4))
    plain = {text for text in every if all(colour(guess, text) == marks for guess, marks in rows)}
    assert found.complete
    assert set(found.texts) == plain >= {"llull"}


def test_a_reply_spells_its_words_except_in_english():
    reply = json.loads(reply_json(ask("candidates", rows=["arbos:GGGGB"], lang="es")))
    assert reply["spellings"]["arbol"] == "árbol"
    assert "spellings" not in reply_json(ask("candidates", rows=["later:GGGGB"]))


def test_the_game_is_reviewed_and_kept_with_its_real_answer():
    won = [*ROWS, (ANSWER, "GGGGG")]
    lost = rows_for(ANSWER, "serio", "tumba", "truco", "landa", "alfil", "mayor")
    for game in ({"rows": won}, {"rows": lost, "answer": ANSWER}):
        assert ask("review", lang="es", **game).answer == ANSWER
        [entry] = ask("journal_add", lang="es", **game).games
        assert (entry.game, entry.answer, entry.score is None) == ("es", ANSWER, False)
    [entry] = ask("journal_add", lang="es", rows=lost).games
    assert (entry.won, entry.answer) == (False, None)
    assert ask("colours", lang="es", rows=ROWS)["suspects"] == []
