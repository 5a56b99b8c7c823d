from fractions import Fraction

from engine.tournament.standings import Result, standings


def table(*rows, **more):
    return {row.player: row for row in standings([Result(*row) for row in rows], **more)}


def test_a_worked_event():
    rows = table(
        (1, "A", "B", 2, 1, 0),
        (1, "C", None, 1, 0, 0),
        (2, "A", "C", 1, 1, 1),
        (2, "B", None, 0, 0, 0),
    )
    assert list(rows) == ["C", "A", "B"]
    # A drawn game is a third of a win, a bye is 2–0 and no opponent, and B's rates are floored.
    assert rows["A"].merit == (
        4,
        Fraction(1, 2),
        Fraction(10, 18),
        (Fraction(1, 3) + Fraction(2, 3)) / 2,
    )
    assert rows["C"].merit == (4, Fraction(2, 3), Fraction(10, 15), Fraction(10, 18))
    assert rows["B"].merit == (0, Fraction(2, 3), Fraction(1, 3), Fraction(10, 18))
    assert [row.record for row in rows.values()] == ["1–0–1", "1–0–1", "0–2–0"]


def test_a_dropped_player_counts_only_the_rounds_that_they_played():
    rows = table((1, "A", "B", 1, 0, 0), (2, "B", "C", 2, 0, 0), (3, "B", "D", 2, 0, 0))
    assert rows["B"].omw == (1 + Fraction(1, 3) + Fraction(1, 3)) / 3


def test_a_full_tie_goes_by_the_lot_and_not_by_the_order_of_entry():
    assert list(table(players="ABCDEF", lot="x")) == list(table(players="FEDCBA", lot="x"))
    assert list(table(players="ABCDEF", lot="x")) != list(table(players="ABCDEF", lot="y"))
