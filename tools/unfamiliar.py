"""Words that SCOWL ranks as common, but that most adults would not know or would spell otherwise.

Model-labelled, from the five-letter words that would count as everyday and are not listed answers.
"""

_WORDS = """
abaci abash abler acing adder aegis aeons aerie alder aline altho ambit ameba ameer amirs amuck
appal apter argot ashed aspic aster astir atria auger aurae aural avast avows awing balds balky
barer batik bauds baulk bayed befog besot blent blest boffo bogie bolus bower brier bronc brusk
bulgy burro bursa cadge calfs calks caret carom celli chapt chary clade clime clipt coked coxed
coyer croci cuing curer curst cutup dacha damps deeps deers deist dikes diked dills dimer direr
drabs drily ducat duded dungs eared echos edger educe eider enrol exurb fakir fells felts fezes
fiche filch firth fluky folic foots fores fount fulls furls fusty fuzed fuzes gaged gages gelds
genii gibed gibes gilts gnarl gnawn golfs gorse gussy guyed gybed gybes haled haler hales halon
hared hayed heros hived hoagy hoary hoofs ikons imbed inapt infix inure iotas ivied ivies japed
jells jowly joyed keens kerbs kited knell knish laded lades laity lamed larch laths laved laxer
leafs lemma lexis limed lobed loped lupin lucks maced manse maria matts meres meted metes miaow
miens miked miler molts moper morns mussy muter nabob nites nuder nulls oared okras ogler orate
paean pease penes piker piste plebe podia pricy prion prise pshaw pubis pupae rared rater rawer
rebid recta reify rheum riced rices rifer riven rosin roved ruffs ruing sades sager sames saree
sates schmo schwa scrip scrod scull scums sedge shlep shoon sicks silts sirup sizer skyed slake
slews slier slily slyer smuts snoot sorer spume squab steno swain synch tabus talus tangs teaks
tempi tetra thous tided tipis togae torsi treed trued trues tubed tzars ulnar unman unsay uteri
vacua veldt venal viced viler vised vises vizor wanly weest whats whirr wiled wises wizes wolfs
wrapt wrier wryer yacks yocks zincs zombi
"""
UNFAMILIAR = frozenset(_WORDS.split())
