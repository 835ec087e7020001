"""Slurs and obscenities of the other languages. Model-labelled, and in ROT13 as for English."""

import codecs

# Each stands for its plural too and, if it is a verb, for its conjugations.
_TABOO = {
    "de": (
        "artre artreva avttre xnanxr xnanpxr xnanx mvtrhare fpujhpugry ghagr sbgmr ibgmr uher "
        "ahggr svpxra svpx svpxre jvpufra jvpufre nefpu fpurvßr fpurvß fpurvßra fpuynzcr "
        "fcnfg fcnfgv fcnpxb zbatb cbynpxr vgnxre xnssre ovzob zhynggr genafr zöfr zhfpuv "
        "gvggr nefpuybpu uherafbua wncfr vgmvt svqfpuv fpuvpxfr"
    ),
    "es": (
        "chgn chgb chgvyyn chgvgn chgóa znevpn znevpóa znevpb znevdhvgn obyyren gbegvyyren "
        "fhqnpn artengn cnapuvgb tnonpub zbenpb cbyyn pbñb zvreqn wbqre sbyyne puvatne phyreb "
        "craqrwb pnoeóa tvyvcbyynf znzóa znznqn cvatn iretn pubpub wbgb uvwbchgn fhoabezny "
        "zbatbyb geniryb znycnevqb cnwreb phyvnb"
    ),
    "fr": (
        "chgr chgnva fnybcr fnynhq pbaaneq pbaanffr pbaar raphyé raphyre céqé céqnyr gncrggr "
        "gneybhmr gnagbhmr tbhvar aèter aéterffr aéteb obhtabhy obhtabhyr ovpbg lbhcva "
        "lbhcvar lbhger puvargbdhr avnxbhé onzobhyn pebhvyyr evgny obpur puyrhu fpuyrh cbynpx "
        "zégèdhr zreqr puvre avdhre ovgr pbhvyyr cégnffr cbhssvnffr cbhsvnffr svbggr ybcrggr "
        "geniryb gevfb tbtby oenayre oenayrhe"
    ),
    "pt": (
        "chgn chgb chgvaun chgnevn pnenyub cbeen sbqre sbqn sbqvqb shqre shqvqb ohprgn obprgn "
        "kbkbgn krerpn kbgn cvebpn chaurgn ivnqb irnqb ovpun ovpuban obvbyn onvgbyn fncngãb "
        "genirpb pevbhyb cnaryrveb phmãb zreqn pban inqvn neebzonqb zbatby zbatbybvqr znevpnf "
        "wncn obdhrgr"
    ),
}
# These are not suggested either, but may still be answers: many have a harmless sense.
_COARSE = {
    "de": (
        "xnpxr xnpxra cvffr cvffra cvffre shem shemra ohzfra cvzzry cravf cbeab betvr "
        "fcrezn anmv uvgyre ubzb yrfor xeüccry zbue qvear yhqre ghffv ihyin nahf qvyqb chss "
        "cbccra syvggpura"
    ),
    "es": (
        "phyb pntne pntóa pntnqn zrne zrnqn grgn grgban crar crqb mbeen tbysn shepvn enzren "
        "shynan pnchyyb pbwóa pbwbarf pbwbahqb pnenwb ubfgvn cvwb cvpun pvcbgr pubgn pbapun "
        "puhpun cnabpun cbeab betín frzra ivbyne ivbynqbe anmv tvgnab zbeb fnenfn obyhqb "
        "crybghqb uhrióa ihyin bwrgr chgnqn chgrne chgreb cnwvyyn zbatby ergenfnqb"
    ),
    "fr": (
        "phy pba sbhger sbhgh onvfre onvfrhe punggr avpuba céavf mvmv cvffr cvffre puvnag "
        "puvrhe puvbggr zreqre zreqrhk zreqvre zreqvdhr rzzreqre obeqry tnepr pngva genîaér "
        "oâgneq pbhvyyba ohear mbo grho cbeab betvr fcrezr ivby ivbyre ivbyrhe anmv ihyir "
        "nahf gnsvbyr ybcr zbevpnhq ebznab zbatby cnegbhmr svba"
    ),
    "pt": (
        "ohaqn pntne pntnqn pntãb zvwne zvwb obfgn crvqb crvqne cvpn cêavf céavf grgn cbeaô "
        "cbeab betvn fêzra fézra rfghceb rfghcene anmv anmvfgn ihyin âahf pbeab pnprgr "
        "cvenaun enzrven zhyngb grfãb oebkn teryb rfpebgb ovfpngr intnohaqn"
    ),
}

TABOO = {code: codecs.decode(words, "rot13").split() for code, words in _TABOO.items()}
COARSE = {code: codecs.decode(words, "rot13").split() for code, words in _COARSE.items()}
