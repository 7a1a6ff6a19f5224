from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gpuvs.files.sheets import dates, numbers
from gpuvs.files.sheets.numbers import MoneyCell

NUMBERISH = st.text(st.sampled_from("0123456789.,' -+eE$€/hr()٣²") | st.characters(), max_size=14)
DATEISH = st.lists(
    st.sampled_from(["1", "02", "13", "31", "2026", "0000", "46000", "aug", "T1:00", *"-/., ٣"]),
    max_size=7,
).map("".join)


@pytest.mark.parametrize(
    ("cell", "value"),
    [
        ("2.49", 2.49),
        ("2,49", 2.49),
        (".5", 0.5),
        ("0,125", 0.125),
        ("6.155", 6.155),
        ("1,234.5", 1234.5),
        ("1.234,5", 1234.5),
        ("1\u202f234,5", 1234.5),
        ("1'234.5", 1234.5),
        ("1,234,567", 1234567),
        ("1,23,456", 123456),
        ("1,5E+03", 1500),
        ("$1299", 1299),
        ("'12", 12),
        ("−3", -3),
    ],
)
def test_numbers_are_read_in_any_locale(cell, value):
    assert numbers.number(cell, "") == value


@pytest.mark.parametrize(
    "cell", ["1-2", "1.2.3", "1,2,3", "12%", "2k", "(3)", "€3", "1e999", "nan", "1 2", "=1+1"]
)
def test_what_is_not_one_plain_number_is_refused(cell):
    with pytest.raises(ValueError, match="write"):
        numbers.number(cell, "")


def test_a_spreadsheets_error_is_quoted_and_not_taken_for_zero():
    with pytest.raises(ValueError, match="found '#DIV/0!'"):
        numbers.money("#DIV/0!", "")


@pytest.mark.parametrize(
    ("cell", "others", "semicolons", "value"),
    [
        ("1,234", [], False, None),
        ("1,234", ["2.5"], False, 1234),
        ("1,234", ["2,5"], True, 1.234),
        ("1.234", [], False, 1.234),
        ("1.234", [], True, None),
        ("1.234", ["2.5"], True, 1.234),
        ("1.234", ["2,5", "2.5"], False, None),
    ],
)
def test_three_digits_after_a_mark_are_settled_by_the_sheet_or_refused(
    cell, others, semicolons, value
):
    mark = numbers.decimal_mark([cell, "7", *others], semicolons=semicolons)
    if value:
        assert numbers.number(cell, mark) == value
    else:
        with pytest.raises(ValueError, match=r"ambiguous; write 1234 or 1\.2340"):
            numbers.number(cell, mark)


@pytest.mark.parametrize(
    ("cell", "unit", "money"),
    [
        ("$2.49/hr", "", MoneyCell(2.49, span="hour")),
        ("2.49 USD per hour", "", MoneyCell(2.49, "USD", span="hour")),
        ("US$ 2.49 / GPU-hour", "", MoneyCell(2.49, "USD", per_gpu=True, span="hour")),
        ("2,49 €/h", "", MoneyCell(2.49, "EUR", span="hour")),
        ("2.49", "EUR/h", MoneyCell(2.49, "EUR", span="hour")),
        ("0.04/min", "", MoneyCell(0.04, span="minute")),
        ("$2.49 CAD", "", MoneyCell(2.49, "CAD")),
        ("A$2.49", "", MoneyCell(2.49, "A$")),
    ],
)
def test_a_price_keeps_its_currency(cell, unit, money):
    assert numbers.money(cell, "", unit) == money


@pytest.mark.parametrize(
    ("cell", "unit"), [("$9/hr", "per day"), ("9", "cents"), ("€2", "USD"), ("$2", "EUR")]
)
def test_a_price_in_two_spans_or_currencies_is_refused(cell, unit):
    with pytest.raises(ValueError, match="one hour in one currency"):
        numbers.money(cell, "", unit)


@pytest.mark.parametrize(
    "cell",
    [
        "2026-08-22",
        "2026/8/22",
        "20260822",
        "2026-08-22T23:59:00+02:00",
        "22.08.2026",
        "22/8/26",
        "8/22/2026 1:05 PM",
        "22-Aug-26",
        "Saturday, August 22nd, 2026",
        "2026 Aug 22",
        "46256",
    ],
)
def test_common_spellings_of_a_day(cell):
    assert dates.day(cell) == date(2026, 8, 22)


@pytest.mark.parametrize("cell", ["2026-02-30", "13/13/2026", "Aug 2026", "22 Aug", "soon", "12"])
def test_what_is_not_a_day_is_refused(cell):
    with pytest.raises(ValueError, match="write it as"):
        dates.day(cell)


def test_an_ambiguous_day_is_settled_by_its_column_or_refused():
    assert dates.day("03/04/2026", dates.date_order(["03/04/2026", "25/04/2026"])).month == 4
    assert dates.day("03/04/2026", dates.date_order([], "MM/DD/YYYY")).month == 3
    with pytest.raises(ValueError, match="write 2026-04-03 or 2026-03-04"):
        dates.day("03/04/2026", dates.date_order(["25/04/2026", "04/25/2026"]))


def test_a_title_may_put_a_short_year_first():
    order = dates.date_order(["25/03/14"], "YY/MM/DD")
    assert dates.day("25/03/14", order) == dates.day("25-Mar-14", order) == date(2025, 3, 14)
    with pytest.raises(ValueError, match="is not a day"):
        dates.day("14/03/2025", order)


@pytest.mark.parametrize(
    ("cell", "period"),
    [("2026", "2026"), ("AUG 2026", "2026-08"), ("8/2026", "2026-08"), ("1.8.2026", "2026-08-01")],
)
def test_a_period_keeps_its_precision(cell, period):
    assert dates.period(cell) == period


@given(st.decimals(0, 10**9, places=2), st.sampled_from([",.", ".,", " ,", "'."]))
def test_any_sum_survives_any_locale(amount, marks):
    cell = f"{amount:,}".translate(str.maketrans(",.", marks))
    assert numbers.number(cell, None) == float(amount)


@given(
    st.dates(date(2000, 1, 1), date(2099, 12, 31)),
    st.sampled_from(["%d/%m/%Y", "%m/%d/%y", "%d %b %Y", "%B %d, %Y", "%Y.%m.%d"]),
)
def test_a_day_is_read_rightly_or_called_ambiguous(day, spelling):
    cell = day.strftime(spelling)
    if "/" in spelling and day.month != day.day <= 12:
        with pytest.raises(ValueError, match="ambiguous"):
            dates.day(cell)
    else:
        assert dates.day(cell) == day


@given(NUMBERISH | DATEISH, st.sampled_from([None, "", ".", ","]))
def test_any_cell_gives_a_value_or_a_remedy(cell, mark):
    for read in (
        lambda: numbers.number(cell, mark),
        lambda: numbers.money(cell, mark),
        lambda: dates.day(cell),
        lambda: dates.period(cell),
    ):
        outcome = None
        try:
            outcome = read()
        except ValueError as error:
            outcome = "; write" in str(error) or None
        assert outcome is not None
