"""A file's lines, without comments and blanks."""

import re
from typing import NamedTuple

from hintsmith.sources.tables.reading import HEADING, Reading

# Pasting from a web page brings these along, unseen.
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060]")
_HASH = r"#(?!#*[,;\t|])"  # but not "#,", which heads a column
_COMMENT = re.compile(
    rf"^(?:{_HASH}|//|--\s|%|;+ [^;]*$).*"  # a whole line
    r'|^"?sep=.?"?$|^```\w*$'  # what Excel adds, and what stands around a chat's code
    rf"|\s(?:{_HASH}|//).*|(?<=\w)(?:{_HASH}|// ).*"  # the end of a line
)
_SECTION = re.compile(r"^\[(\w+)\](?=\s*\n\w)", re.MULTILINE)  # is a label, as answers:
_UNDERLINE = re.compile(r"={3,}|-{3,}")
_PLAIN = re.compile(r"[^\W_][\w,;\t .]*")  # so that most lines need no other test
_CONTENT = re.compile(r"[^\W_]|[🟩🟨🟧🟦⬛⬜]")


class Line(NamedTuple):
    number: int
    text: str


def content_lines(text: str, reading: Reading) -> list[Line]:
    """The lines that hold a letter, digit or square. Tabs at their ends stay, as empty cells."""
    reading.check_count(text.count("\n") // 2)  # every other line may be blank
    lines: list[Line] = []
    comment_from = 0  # the line on which an open /* comment began
    text = _SECTION.sub(r"\1:", _INVISIBLE.sub("", text))
    for number, line in enumerate(text.split("\n"), 1):
        bare = line.strip()
        if comment_from or bare.startswith("/*"):
            _, closed, line = bare.partition("*/")
            comment_from, bare = 0 if closed else comment_from or number, line.strip()
        if _PLAIN.fullmatch(bare):
            lines.append(Line(number, line))
        elif _UNDERLINE.fullmatch(bare) and len(lines) == 1 and lines[0].number == number - 1:
            reading.leave_out(lines.pop().text, number - 1, HEADING)
        else:
            if comment := _COMMENT.search(bare):
                line = line[: line.index(bare) + comment.start()]
            if _CONTENT.search(line):
                lines.append(Line(number, line))
    if comment_from:
        raise reading.error(comment_from, "this comment is never closed. End it with */.")
    reading.check_count(len(lines))
    return lines
