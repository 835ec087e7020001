"""The built-in lists of Spanish, French, German and Portuguese."""

import codecs

import numpy as np
import pytest

from hintsmith.errors import InputError
from hintsmith.game.offers import offered
from hintsmith.game.position import Position, read_position
from hintsmith.game.usage import PLAIN, PLURAL, SUFFIXED
from hintsmith.game.wordlist import WordList
from hintsmith.library.options import ask
from hintsmith.rules.language import ACCENTED, BUILT_IN_LENGTHS, language_named, likely_language
from hintsmith.sources.games import load_game


@pytest.mark.parametrize("code", ACCENTED)
def test_every_length_has_a_list(code):
    for length in BUILT_IN_LENGTHS:
        game = load_game(lang=code, length=length)
        assert (game.name, game.length, game.english) == (code, length, False)
        assert game.weights.all()
        assert 200 < game.listed.sum() < len(game.lexicon) / 3
        assert (game.everyday & game.listed).sum() > 100
    with pytest.raises(InputError, match="4 to 8 letters"):
        load_game(lang=code, length=9)


@pytest.mark.parametrize(
    ("lang", "spelt", "typed", "shown", "keys"),
    [
        ("es", "Árbol", "arbol", "ÁRBOL", "ñ"),
        ("es-MX", "señor", "señor", "SEÑOR", "ñ"),
        ("es-accents", "árbol", "árbol", "ÁRBOL", "áéíñóúü"),
        ("es-plain", "señor", "senor", "SEÑOR", ""),
        ("fr", "élève", "eleve", "ÉLÈVE", ""),
        ("fr", "cœur", "coeur", "COEUR", ""),
        ("pt-BR", "tênis", "tenis", "TÊNIS", ""),
        ("pt+ç", "nação", "naçao", "NAÇÃO", "ç"),
        ("de", "größe", "größe", "GRÖẞE", "ßäöü"),
        ("de-ss", "süße", "süsse", "SÜSSE", "äöü"),
        ("de-plain", "böse", "boese", "BOESE", ""),
    ],
)
def test_a_game_types_its_words_with_its_own_keys(lang, spelt, typed, shown, keys):
    game = load_game(lang=lang)
    assert game.language.normalise(spelt) == typed
    assert typed in game.lexicon
    assert game.language.upper(typed) == shown
    assert "".join(game.lexicon.alphabet[27:]) == keys
    assert load_game(game.name) is game  # the journal keeps only the name


def test_keys_that_make_a_usual_way_get_its_tag():
    tags = ["es+ñ", "es+", "de+üöäß", "de+öäü", "fr+xyz", "pt+çã"]
    named = ["es", "es-plain", "de", "de-ss", "fr", "pt+ãç"]
    assert [language_named(tag).code for tag in tags] == named


@pytest.mark.parametrize(
    ("code", "base", "plural", "conjugated"),
    [
        ("es", "perro", "gatos", "comió"),
        ("fr", "livre", "chats", "aimez"),
        ("de", "stuhl", "hunde", "kauft"),
        ("pt", "livro", "gatos", "comeu"),
    ],
)
def test_base_forms_are_likelier(code, base, plural, conjugated):
    game = load_game(lang=code)
    words = [game.lexicon.find(game.language.normalise(w)) for w in (base, plural, conjugated)]
    assert game.usage.inflection[words].tolist() == [PLAIN, PLURAL, SUFFIXED]
    assert game.weights[words[0]] > 2 * game.weights[words[1:]].max()


@pytest.mark.parametrize(
    ("code", "names", "slurs"),
    [
        ("es", "jesus lopez paris jaime", "chgnf wbqre"),
        ("fr", "david maroc jusqu", "arter chgrf"),
        ("de", "paris harry udssr tokio", "artre sbgmr"),
        ("pt", "paulo paris carla smith", "ivnqb cbeen"),
    ],
)
def test_names_and_slurs_are_not_offered_while_another_word_fits(code, names, slurs):
    game = load_game(lang=code)
    words = [*names.split(), *codecs.decode(slurs, "rot13").split()]
    assert game.lexicon.mask(words).sum() > len(words) / 2
    for word in words:
        position = read_position(game, [(word[0] + "qqqq", "GBBBB")] if "q" not in word else [])
        assert not (offered(position) & game.lexicon.mask([word])).any()


@pytest.mark.parametrize("code", ACCENTED)
def test_openers_are_headwords_that_people_know(code):
    game = load_game(lang=code)
    assert np.array_equal(offered(Position(game)), game.listed)
    assert game.listed[np.argsort(-game.weights)[:50]].all()


def test_a_page_s_own_list_borrows_our_odds_when_its_language_s_game_is_named():
    words = WordList(("árbol", "comió", "perro", "zzzzz"), from_page=True)
    game = load_game("es+ñ", words=words)
    assert (game.name, game.variant.partial, game.english) == ("custom", False, False)
    assert game.weights.argsort().tolist()[:2] == [3, 1]
    assert game.language.upper("arbol") == "ÁRBOL"
    assert len(set(load_game(words=words, lang="es").weights)) == 1  # as a word file always was
    english = WordList(("later", "frame", "sound"), from_page=True)
    assert load_game("de", words=english).english


def test_a_word_file_without_a_language_keeps_its_accents_and_says_so():
    spanish = ("árbol", "señor", "perro")
    game = load_game(words=WordList(spanish))
    assert "árbol" in game.lexicon
    assert game.notes == ("Accents count here. If your game ignores them, give the language, es.",)
    assert load_game(words=WordList(spanish), lang="es").language.upper("arbol") == "ÁRBOL"
    assert ask("wordfile", base64="\n".join(spanish).encode())["lang"] == "es"
    assert likely_language(["crème", *100 * ["later"]]) is None
    assert likely_language(["caffè", "così"]) is None


def test_a_spelt_out_umlaut_counts_as_two_tiles():
    assert ask("check", word="böse", lang="de-plain").word == "boese"
    assert ask("practice", answer="böse", game="de-plain")["length"] == 5
    assert ask("candidates", rows=["böse:GGGGG"], lang="de-plain").candidates[0].word == "boese"
