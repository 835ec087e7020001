"""The regular endings of each language, enough to tell a base form from an inflected one."""

import re
from collections.abc import Iterator
from typing import NamedTuple


class Grammar(NamedTuple):
    """Endings are separated by spaces, and - is the empty one. A change is (pattern, result)."""

    conjugations: dict[str, str]  # by the infinitive's ending; the first one proves it a verb
    participles: dict[str, str]
    stem_changes: list[tuple[str, str]]
    plurals: list[tuple[str, str]]
    declensions: list[tuple[str, str]]  # feminines, and the cases of German adjectives
    irregular: str  # forms of the commonest verbs and pronouns, which no ending explains


_LAST = "(?=[^aeiouäöü]+$)"  # the vowel before it is the stem's last

_ES_ER_IR = (
    "ía o es e en a as an amos áis ías ían íamos íais í iste ió isteis ieron iendo iera ieras "
    "ieran iese ieses iesen iere ieres ieren yó yeron yendo yera yese yo ye yes yen ya yas yan"
)


def _futures(vowel: str, endings: str) -> str:
    return " ".join(f"{vowel}r{ending}" for ending in endings.split())


_ES_FUTURE = "é ás á emos éis án ía ías íamos íais ían"
SPANISH = Grammar(
    conjugations={
        "ar": "aba o as a amos áis an e es emos éis en abas ábamos abais aban é aste ó asteis aron "
        "ando ad ara aras áramos arais aran ase ases aseis asen are ares areis aren "
        + _futures("a", _ES_FUTURE),
        "er": f"{_ES_ER_IR} emos éis imos ed " + _futures("e", _ES_FUTURE),
        "ir": f"{_ES_ER_IR} imos ís id " + _futures("i", _ES_FUTURE),
    },
    participles={"ar": "ado ada", "er": "ido ida ído ída", "ir": "ido ida ído ída"},
    stem_changes=[
        *[("c$", "qu"), ("g$", "gu"), ("z$", "c"), ("g$", "j"), ("c$", "z"), ("c$", "zc")],
        *[(f"e{_LAST}", "ie"), (f"o{_LAST}", "ue"), (f"e{_LAST}", "i"), ("([nl])$", r"\1g")],
    ],
    plurals=[
        *[("([aeiouáéíóú])$", r"\1s"), ("z$", "ces"), ("ón$", "ones"), ("án$", "anes")],
        *[("ín$", "ines"), ("én$", "enes"), ("és$", "eses"), ("ás$", "ases")],
        ("(?<![áéíóú])([^aeiouáéíóúz])$", r"\1es"),
    ],
    declensions=[("o$", "a"), ("or$", "ora")],
    irregular="eres somos sois eran eras fuera fuese fuiste fueron sido será serán sería seas sean "
    "está estás están estoy esté estés estén estuvo estuve hemos había habrá hubo haya hayas "
    "hayan hago haga hagas hagan hice hizo hará haré haría digo diga digas digan dije dijo dirá "
    "diré diría tuve tuvo puse puso pude pudo podrá podré podría quise quiso supe supo sepa sepas "
    "sepan vine vino vamos vayas vayan iban ibas iría irán traje trajo demos dimos vimos vemos "
    "veas vean veía veían dieron vieron oigo oiga estos estas esos esas ellos ellas esta ella",
)

_FR_IMPERFECT = "ais ait ions iez aient ons ez ent ant"
_FR_FUTURE = "ai as a ons ez ont ais ait ions iez aient"
FRENCH = Grammar(
    conjugations={
        "er": f"ez e es {_FR_IMPERFECT} ai as a ât âmes âtes èrent asse asses assent "
        + _futures("e", _FR_FUTURE),
        "ir": f"ira is it ît îmes îtes irent isse isses issent issais issait issons issez issant "
        f"s t e es {_FR_IMPERFECT} us ut ût " + _futures("i", _FR_FUTURE),
        "re": f"ra s t - e es {_FR_IMPERFECT} is it ît îmes îtes irent isse se ses sent sais sait "
        "sons sez sant " + _futures("", _FR_FUTURE),
        "oir": f"ait {_FR_IMPERFECT} " + _futures("", _FR_FUTURE),
    },
    participles={"er": "é ée", "ir": "i ie u ue", "re": "u ue te", "oir": "u ue"},
    stem_changes=[
        *[("g$", "ge"), ("c$", "ç"), ("y$", "i"), (f"[eé]{_LAST}", "è"), ("([lt])$", r"\1\1")],
        *[("(?<=[nrt])[mtv]$", ""), ("(?<=[tv])en$", "ien"), ("(?<=[tv])en$", "in")],
    ],
    plurals=[("([^sxz])$", r"\1s"), ("u$", "ux"), ("ai?l$", "aux")],
    declensions=[
        *[("([^e])$", r"\1e"), ("([lnst])$", r"\1\1e"), ("er$", "ère"), ("eu[xr]$", "euse")],
        ("f$", "ve"),
    ],
    irregular="suis êtes sont étais était étant étiez sera serai seras serez soit sois soyez "
    "soient fût fusse avez avons avais avait ayant ayez ayons aies aient aura aurai auras aurez "
    "eusse vais vont aille irai iras irez irons iront irais irait font fera ferai feras ferez "
    "fasse dites peux peut puisse pourra veux veut sais sait sache saura dois doit doive vois voit "
    "voyez verra faut faudra vaut prenez meurs meurt buvez buvait croyez vécu cette celle ceux "
    "elles leurs",
)

_PT_ER_IR = (
    "o es e em a as am amos ais ia ias iam íamos íeis i ía ías íam í ído "
    "{0}u {0}ste {0}stes {0}mos {0}ram {0}ra {0}ras {0}sse {0}sses {0}ssem {0}res {0}rem {0}rmos "
    "{0}rdes {0}ndo "
)
_PT_FUTURE = "ei ás á emos eis ão ia ias íamos íeis iam"
PORTUGUESE = Grammar(
    conjugations={
        "ar": "ava o as a amos ámos ais am e es emos eis em avas avam áveis ei aste ou astes aram "
        "ando ai á ara aras asse asses assem ares arem armos ardes " + _futures("a", _PT_FUTURE),
        "er": "endo eis ei ê " + _PT_ER_IR.format("e") + _futures("e", _PT_FUTURE),
        "ir": "indo is ís " + _PT_ER_IR.format("i") + _futures("i", _PT_FUTURE),
    },
    participles={"ar": "ado ada", "er": "ido ida ído ída", "ir": "ido ida ído ída"},
    stem_changes=[
        *[("c$", "qu"), ("g$", "gu"), ("ç$", "c"), ("c$", "ç"), ("g$", "j"), ("gu$", "g")],
        *[(f"e{_LAST}", "i"), (f"o{_LAST}", "u"), (f"u{_LAST}", "o"), ("e$", "ei")],
    ],
    plurals=[
        *[("([aeiouáéêóã])$", r"\1s"), ("([rz])$", r"\1es"), ("m$", "ns"), ("ão$", "ões")],
        *[("ão$", "ães"), ("([au])l$", r"\1is"), ("el$", "éis"), ("el$", "eis"), ("ol$", "óis")],
        *[("il$", "is"), ("ês$", "eses")],
    ],
    declensions=[("o$", "a"), ("or$", "ora")],
    irregular="somos eram eras foram fosse fomos foste forem seja sejam sejas será serão seria "
    "sido está estás estão estou esteve estive esteja tenho tens temos tinha tinham teve tive "
    "tiver tenha terá terei teria houve haja faço faça façam fará farei faria fizer digo diga "
    "digam disse dirá direi diria posso possa pôde pude puder quis quiser queira soube saiba vejo "
    "veja vejam vemos vimos viram vier venho venha vinha veio vamos irão iria irei irás trago "
    "traga trouxe ponho ponha puser damos demos deram ouço ouça peço peça perco perca minha nossa "
    "vossa esta essa desta dessa nesta nessa dela aquela",
)

GERMAN = Grammar(
    conjugations={
        "en": "end e st t - te test ten tet est et ete eten",
        "ln": "lnd le lst lt l lte lten",
        "rn": "rnd re rst rt r rte rten",
    },
    participles={},
    stem_changes=[
        *[(f"e{_LAST}", vowel) for vowel in ("i", "ie", "a", "o", "ä")],
        *[(f"a{_LAST}", vowel) for vowel in ("ä", "ie", "u", "i")],
        *[(f"i{_LAST}", vowel) for vowel in ("a", "u", "ä")],
        *[(f"ei{_LAST}", "ie"), (f"ie{_LAST}", "o"), (f"ie{_LAST}", "a"), (f"au{_LAST}", "äu")],
    ],
    plurals=[
        *[("$", ending) for ending in ("e", "en", "n", "er", "ern", "s", "es")],
        *[
            (f"{vowel}(u?[^aeiouäöü]+(?:e[lrn])?)$", rf"{umlaut}\1{ending}")
            for vowel, umlaut in zip("aou", "äöü", strict=True)
            for ending in ("", "e", "en", "er", "ern", "n")
        ],
    ],
    declensions=[("e?$", ending) for ending in ("em", "e", "en", "er", "es", "ere", "ste")],
    irregular="bist sind seid seien waren warst wart wäre wären wärst hast hatte hatten hätte "
    "wird wirst wurde wurden würden worden kann kannst konnte könnte muss musst musste müsste will "
    "willst darf darfst weißt wusste nimm nimmt ging stand getan dachte brachte kamen tritt "
    "hätten denen deren dessen ihnen einen",
)

GRAMMARS = {"de": GERMAN, "es": SPANISH, "fr": FRENCH, "pt": PORTUGUESE}


def changed(word: str, changes: list[tuple[str, str]]) -> Iterator[str]:
    """The word after each of the changes that applies to it."""
    for pattern, result in changes:
        if (other := re.sub(pattern, result, word, count=1)) != word:
            yield other


def with_endings(stems: list[str], endings: str) -> list[str]:
    """Each of the stems with each of the endings."""
    return [stem + ending.strip("-") for ending in endings.split() for stem in stems]
