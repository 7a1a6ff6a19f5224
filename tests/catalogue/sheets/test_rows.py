import datetime
import io
import zipfile
from typing import Literal

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gpuvs.catalogue.records.fields import Count, Name, Positive, Strict
from gpuvs.errors import DataError
from gpuvs.files.period import Period
from gpuvs.files.sheets import grid, read_sheet


class Row(Strict):
    name: Name
    unit_price: Positive
    day: datetime.date
    month: Period | None = None
    kind: Literal["on-demand", "spot"] = "spot"
    count: Count = 1


PLAIN = "name,unit_price,day\nCafé,2.495,2026-08-22\nB,0.5,2026-08-01\n"
ROWS = [("Café", 2.495, "2026-08-22"), ("B", 0.5, "2026-08-01")]


def read(content):
    try:
        sheet = read_sheet(content.encode() if isinstance(content, str) else content, "x", Row)
    except DataError as error:
        return [], list(error.problems)
    return sheet.rows, sheet.unread_columns + sheet.problems


def workbook(*sheets, number_format="General"):
    book = openpyxl.Workbook()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
        sheet["B2"].number_format = number_format
    book.save(content := io.BytesIO())
    return content.getvalue()


TABLE = [
    ["Name", "Unit price", "Day"],
    ["Café", 2.495, datetime.datetime(2026, 8, 22)],
    ["B", "0,5", "1 Aug 2026"],
]
SAVED = {
    "mark": PLAIN.encode("utf-8-sig"),
    "windows": PLAIN.replace("\n", "\r\n").encode("cp1252"),
    "old mac": PLAIN.replace("\n", "\r"),
    "unicode text": PLAIN.replace(",", "\t").encode("utf-16"),
    "german": "NAME;Unit Price;Day\nCafé;2,495;22.08.2026\nB;0,5;01.08.2026\n",
    "titled": "Prices; by name, day\n,,\n\n" + PLAIN.replace("\nB", "\n,,\n# a remark\nB") + ",,\n",
    "sep line": "sep=;\n" + PLAIN.replace(",", ";"),
    "full width": PLAIN.replace("name", "\uff4e\uff41\uff4d\uff45"),
    "Turkish capitals": PLAIN.replace("unit_price", "UNİT PRİCE"),
    "saved anew": PLAIN.replace("day", "day (yyyy-mm-dd)").replace("2026-08-22", "8/22/2026"),
    "spaced": PLAIN.replace(",", " , "),
    "markdown": "```\n| name | unit price | day |\n|---|--:|:-:|\n"
    + "".join(f"| {line.replace(',', ' | ')} |\n" for line in PLAIN.splitlines()[1:])
    + "```\n",
    "margin": "".join(f",{line},\n" for line in PLAIN.splitlines()),
    "repeated header": PLAIN.replace("\nB", "\nname,unit_price,day\nB"),
    "workbook": workbook([["Read me"]], [["A title"], [], *TABLE]),
}


@pytest.mark.parametrize("content", SAVED.values(), ids=SAVED)
def test_a_sheet_reads_the_same_however_it_was_saved(content):
    rows, problems = read(content)
    assert problems == []
    assert [(row.name, row.unit_price, str(row.day)) for _, row in rows] == ROWS


def test_cells_are_read_by_their_fields_types():
    [(_, row)], _ = read(
        "name,unit_price,day,month,kind,count\n1.10,$3,22 Aug 2026,Aug 2026,On Demand,8.0"
    )
    assert (row.name, row.month, row.kind, row.count) == ("1.10", "2026-08", "on-demand", 8)


def test_a_no_break_space_in_a_name_is_a_space():
    [(_, row)], _ = read("name,unit_price,day\nOur\N{NO-BREAK SPACE}lab,1,2026-01-01")
    assert row.name == "Our lab"


def test_every_fault_names_its_line_and_column():
    rows, problems = read(
        'Title\n\nname,unit_price,day\n"two\nlines",1,2026-01-01\n'
        'A,"1,234",03/04/2026\nB,,2026-01-01\nC,2,49,2026-01-01\n'
    )
    assert [line for line, _ in rows] == [4]
    assert [(problem.line, problem.field) for problem in problems] == [
        (6, "unit_price"),
        (6, "day"),
        (7, "unit_price"),
        (8, ""),
    ]


def bomb():
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * (grid.MAX_BYTES + 1))
    return content.getvalue()


REFUSED = {
    "missing; add this column": lambda: "name,day\nA,2026-01-01",
    "did you mean count": lambda: "name,unit_price,day,cuont\nA,1,2026-01-01,8",
    "the columns here are": lambda: "name,unit_price,day,owner\n",
    "two columns": lambda: "name,unit_price,day,Day\n",
    "unlike that of line 1": lambda: PLAIN + "unit_price,name,day\n3,4,2026-01-01",
    "unlike that of line 4": lambda: PLAIN + "name,unit_price,day,count\nC,4,2026-01-01,2",
    "a header unlike": lambda: PLAIN + "name,unit_price (per 8),day\nC,4,2026-01-01",
    "whole year of its title": lambda: "name,unit_price,day (yyyy/mm/dd)\nC,4,26/08/22",
    "no header": lambda: "A,1,2026-01-01",
    "close its quotes": lambda: 'name,unit_price,day\n"A,1,2026-01-01\nB,1,2026-01-01',
    "200,000 rows": lambda: PLAIN + "\n" * 200_000,
    "100 columns": lambda: PLAIN + "x," * 101,
    "2,000,000 cells": lambda: PLAIN + "," * 2_000_000,
    "larger than": lambda: b"x" * (grid.MAX_BYTES + 1),
    "unpacks to more": bomb,
    "not a whole .xlsx": lambda: workbook(TABLE)[:-100],
    "each hold a table": lambda: workbook(TABLE, TABLE),
    "money in US dollars": lambda: workbook(TABLE[:2], number_format="#,##0.00 [$€-407]"),
}


@pytest.mark.parametrize("reason", REFUSED)
def test_a_sheet_that_would_be_misread_is_refused(reason):
    rows, [problem] = read(REFUSED[reason]())
    assert rows == []
    assert reason in problem.message


@pytest.mark.parametrize("sample", [PLAIN.encode(), SAVED["workbook"]], ids=["csv", "xlsx"])
@given(start=st.floats(0, 1), length=st.integers(0, 9), junk=st.binary(max_size=9))
def test_a_damaged_sheet_gives_rows_or_problems(sample, start, length, junk):
    cut = int(start * len(sample))
    rows, problems = read(sample[:cut] + junk + sample[cut + length :])
    assert rows or problems


@given(st.lists(st.text(st.sampled_from('12.,;"\t -/$a'), max_size=9), min_size=3, max_size=3))
def test_no_row_is_dropped_in_silence(cells):
    rows, problems = read("name,unit_price,day\nx" + ",".join(cells))
    assert bool(rows) != bool(problems)
