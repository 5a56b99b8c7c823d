"""The cells of an xlsx or ods file."""

import io
import re
import zipfile
from collections import Counter
from xml.parsers import expat

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from data.archives import unzip
from engine.core.errors import RefusedError

MOST_UNPACKED = 40_000_000
MOST_CELLS = 2_000_000
MOST_TABS = 100
_TOO_LARGE = f"The file unpacks to over {MOST_UNPACKED // 10**6} MB. Split it."
_UNREADABLE = "That is not a spreadsheet that I can open. Save it again as xlsx, ods or CSV."


def read_tabs(data: bytes) -> dict[str, list[list[str]]]:
    """The rows of each visible tab, from its first row on."""
    parts = unzip(data, lambda path: path.endswith((".xml", ".rels", "mimetype")), MOST_UNPACKED)
    gauge, measured = _Gauge(), io.BytesIO()
    try:
        # Packed anew, so that calamine sees nothing that was not measured.
        with zipfile.ZipFile(measured, "w") as archive:
            for path, part in parts.items():
                if part and path != "mimetype":
                    gauge.measure(part)
                archive.writestr(path, _with_errors_as_text(part))
        gauge.finish()
        measured.seek(0)
        return _visible_tabs(CalamineWorkbook.from_filelike(measured))
    except (CalamineError, expat.ExpatError, ValueError, LookupError) as error:
        raise RefusedError(_UNREADABLE) from error


def _with_errors_as_text(xml: bytes) -> bytes:
    """calamine would give a cell that shows #N/A as an empty one."""
    in_ods = rb'office:value-type="\w+" office:[\w-]+="0?" calcext:value-type="error"'
    return re.sub(in_ods, b'office:value-type="string"', xml).replace(b' t="e"', b' t="str"')


def _visible_tabs(book: CalamineWorkbook) -> dict[str, list[list[str]]]:
    if len(book.sheets_metadata) > MOST_TABS:
        raise RefusedError(f"A spreadsheet has at most {MOST_TABS} tabs.")
    tabs, weight = {}, 0
    for tab in book.sheets_metadata:
        if tab.visible == SheetVisibleEnum.Visible:
            rows = book.get_sheet_by_name(tab.name).to_python(skip_empty_area=False)
            tabs[tab.name] = [[_text(cell) for cell in row] for row in rows]
            # Many tabs can point at the same part, which was measured once.
            weight += sum(len(cell) + 8 for row in tabs[tab.name] for cell in row)
            if weight > MOST_UNPACKED:
                raise RefusedError(_TOO_LARGE)
    return tabs


def _text(cell: object) -> str:
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)


class _Gauge:
    """Refuses a small file that stands for a huge table, which calamine would build in full."""

    def __init__(self) -> None:
        self._cells = self._characters = 0
        self._shared_lengths: list[int] = []
        self._shared_uses: Counter[str] = Counter()
        self._row = self._column = self._height = self._width = 0
        self._row_copies = self._copies = 1
        self._inside = ""

    def measure(self, xml: bytes) -> None:
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = self._element
        parser.CharacterDataHandler = self._letters
        parser.EntityDeclHandler = self._entity
        self._new_tab()
        parser.Parse(xml, True)

    def finish(self) -> None:
        lengths = enumerate(self._shared_lengths)
        self._check(sum(length * self._shared_uses[str(at)] for at, length in lengths))

    def _entity(self, *_: object) -> None:
        raise RefusedError(_UNREADABLE)

    def _new_tab(self) -> None:
        self._cells += self._height * self._width
        self._row = self._height = self._width = 0
        self._copies, self._inside = 1, ""

    def _element(self, name: str, attributes: dict[str, str]) -> None:
        def count(key: str, usual: int = 1) -> int:
            return abs(int(attributes.get(key, usual)))

        match name.rpartition(":")[2]:
            case "sst":
                self._characters += count("uniqueCount", 0)
            case "si":
                self._shared_lengths.append(0)
                self._inside = "shared text"
            case "row":
                self._row, self._column = count("r", self._row + 1), 0
            case "c":
                self._move_to(attributes.get("r"))
                self._inside = "shared cell" if attributes.get("t") == "s" else ""
            case "v" | "is":
                self._fill()
            case "table":
                self._new_tab()
            case "table-row":
                self._row_copies = count("table:number-rows-repeated")
                self._row, self._column = self._row + self._row_copies, 0
            case "table-cell" | "covered-table-cell":
                self._column += (across := count("table:number-columns-repeated"))
                self._copies = across * self._row_copies
                if any(key.startswith(("office:", "table:formula")) for key in attributes):
                    self._letters("".join(attributes.values()))
                    self._fill()
            case "s":
                self._characters += count("text:c") * self._copies

    def _move_to(self, address: str | None) -> None:
        if address is None:
            self._column += 1
            return
        found = re.fullmatch("([A-Z]{1,3})([0-9]+)", address.upper())
        if not found:
            raise RefusedError(_UNREADABLE)
        self._row = int(found[2])
        self._column = sum((ord(c) - 64) * 26**at for at, c in enumerate(reversed(found[1])))

    def _letters(self, text: str) -> None:
        if self._inside == "shared text":
            self._shared_lengths[-1] += len(text)
        elif self._inside == "shared cell":
            self._shared_uses[text.strip().lstrip("0") or "0"] += 1
        else:
            self._characters += len(text) * self._copies

    def _fill(self) -> None:
        self._height, self._width = max(self._height, self._row), max(self._width, self._column)
        self._check()

    def _check(self, shared: int = 0) -> None:
        if self._cells + self._height * self._width > MOST_CELLS:
            raise RefusedError(
                f"The spreadsheet spans over {MOST_CELLS:,} cells: one tab reaches row "
                f"{self._height:,} and column {self._width:,}. Copy the table to a new file."
            )
        if self._characters + shared > MOST_UNPACKED:
            raise RefusedError(_TOO_LARGE)
