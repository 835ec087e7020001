"""The open fonts that the shapes are learnt from, as npm's Fontsource packages them."""

import io
import tarfile
from collections.abc import Iterator
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from tools.environment import ROOT, call

# Their packages give the SIL Open Font License, or Apache 2.0 for Roboto Slab and Clear Sans.
# The seeded test draws with other families, so add none of those in tools/js/package.json.
FAMILIES = """
archivo@5.3.0 arimo@5.3.0 baloo-2@5.3.0 barlow-condensed@5.3.1 chivo@5.3.0 clear-sans@5.3.0
comfortaa@5.3.0 comic-neue@5.3.0 courier-prime@5.3.0 dejavu-sans@5.3.0 dm-sans@5.3.1
eb-garamond@5.3.0 exo-2@5.3.0 ibm-plex-sans@5.3.0 inter@5.3.1 josefin-sans@5.3.0 jost@5.3.0
lexend@5.3.0 libre-franklin@5.3.0 montserrat@5.3.0 mulish@5.3.0 nunito@5.3.1 open-sans@5.3.0
oswald@5.3.0 pt-serif@5.3.0 public-sans@5.3.0 roboto-mono@5.3.0 roboto-slab@5.3.0 roboto@5.3.1
rubik@5.3.0 russo-one@5.3.0 source-sans-3@5.3.2 tinos@5.3.0
""".split()  # noqa: SIM905
_DOWNLOADS = ROOT / "build" / "downloads" / "fonts"
_WEIGHTS = (400, 500, 700, 800)
_SUBSETS = ("latin", "latin-ext", "cyrillic", "greek")
CANVAS, CAP = 128, 48  # a glyph is drawn in the middle of a square, with capitals this high

Glyphs = dict[str, Image.Image]


def _package(family: str) -> Path:
    path = _DOWNLOADS / f"fontsource-{family.replace('@', '-')}.tgz"
    if not path.exists():
        _DOWNLOADS.mkdir(parents=True, exist_ok=True)
        to = f"--pack-destination={_DOWNLOADS}"
        call("npm", "pack", "--silent", "--ignore-scripts", to, f"@fontsource/{family}")
    return path


def faces(characters: str) -> Iterator[Glyphs]:
    """For each weight of each family, those of the characters that it has, drawn white on black."""
    for family in FAMILIES:
        with tarfile.open(_package(family)) as package:
            files = {
                Path(member.name).name: file.read()
                for member in package
                if member.name.endswith("-normal.woff") and (file := package.extractfile(member))
            }
        for weight in _WEIGHTS:
            names = (f"{family.partition('@')[0]}-{s}-{weight}-normal.woff" for s in _SUBSETS)
            if subsets := [files[name] for name in names if name in files]:
                yield _glyphs(subsets, characters)


def _glyphs(subsets: list[bytes], characters: str) -> Glyphs:
    cap = -ImageFont.truetype(io.BytesIO(subsets[0]), 200).getbbox("H", anchor="ls")[1]
    glyphs: Glyphs = {}
    for subset in subsets:
        font = ImageFont.truetype(
            io.BytesIO(subset), 200 * CAP / cap, layout_engine=ImageFont.Layout.BASIC
        )
        lacking = _drawn("\uffff", font).tobytes()
        for character in characters:
            if character not in glyphs and (glyph := _drawn(character, font)).tobytes() != lacking:
                glyphs[character] = glyph
    return glyphs


def _drawn(character: str, font: ImageFont.FreeTypeFont) -> Image.Image:
    glyph = Image.new("L", (CANVAS, CANVAS))
    ImageDraw.Draw(glyph).text((CANVAS / 2, (CANVAS + CAP) / 2), character, 255, font, "ms")
    return glyph
