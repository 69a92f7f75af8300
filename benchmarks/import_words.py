"""Count the words of each file that reach neither the resume nor the unplaced lines.

python -m benchmarks.import_words FILE...

The source's words come from other readers: pdfplumber, the Word file's XML, or the text itself.
Dates are compared by their years, since months are reworded, and a link's
"https://www." is no word.
"""

import html
import io
import re
import sys
import zipfile
from collections import Counter
from pathlib import Path

import pdfplumber

from resumes.document.errors import Refused
from resumes.exporters import FORMATS
from resumes.importers import read_resume
from resumes.importers.periods import find_period
from resumes.importers.vocabulary import fold


def source_text(path: Path) -> str:
    data = path.read_bytes()
    if path.suffix == ".pdf":
        with pdfplumber.open(io.BytesIO(data)) as pdf:
            return "\n".join(page.dedupe_chars().extract_text(x_tolerance=1) for page in pdf.pages)
    if path.suffix == ".docx":
        xml = zipfile.ZipFile(io.BytesIO(data)).read("word/document.xml").decode()
        lines = re.sub(r"</w:p>|<w:(?:tab|br)\b", "\n<", xml)
        return html.unescape(re.sub(r"<w:instrText.*?</w:instrText>|<[^>]*>", "", lines))
    return re.sub(r"<!--.*?-->|</?span>", "", data.decode("utf-8-sig"), flags=re.DOTALL)


def words(text: str) -> Counter[str]:
    lines = []
    for line in re.sub(r"\(cid:\d+\)|https?://(?:www\.)?", " ", text).splitlines():
        if period := find_period(line):
            years = re.findall(r"\d{4}", line[period.at : period.to])
            line = " ".join([line[: period.at], *dict.fromkeys(years), line[period.to :]])
        lines.append(line)
    return Counter(re.findall(r"[\u3400-\u9fff]|[^\W_\u3400-\u9fff]{2,}", fold("\n".join(lines))))


def main() -> None:
    total = lost = absent = 0
    for path in map(Path, sys.argv[1:]):
        try:
            found = read_resume(path.read_bytes(), path.name)
        except Refused as refusal:
            print(refusal)
            continue
        kept = "\n".join([FORMATS["txt"].write(found.document).decode(), *found.unplaced])
        wanted, have = words(source_text(path)), words(kept)
        # The two halves of a hyphenated word are kept if the whole is.
        wholes = " ".join(have - wanted)
        missing = Counter({word: n for word, n in (wanted - have).items() if word not in wholes})
        absent += sum(count for word, count in missing.items() if word not in have)
        total, lost = total + wanted.total(), lost + missing.total()
        print(f"{1 - missing.total() / wanted.total():.1%}", path.name, *list(missing)[:12])
    print(f"{1 - lost / total:.2%} of {total:,} words are kept as often as they occur")
    print(f"{1 - absent / total:.2%} are kept at least once")


if __name__ == "__main__":
    main()
