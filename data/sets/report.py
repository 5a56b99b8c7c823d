"""What to tell of a sheet, in Discord and in a terminal alike."""

from data.sheets import ASKED_FOR, Problem, Sheet
from engine.core.abilities import Ability, Timing
from engine.core.events import plural


def is_automatic(ability: Ability) -> bool:
    return ability.timing is not Timing.MANUAL


def summary(sheet: Sheet) -> str:
    abilities = [ability for design in sheet.designs for ability in design.abilities]
    automatic = (
        f"; {sum(map(is_automatic, abilities)):,} of {len(abilities):,} abilities are automatic"
    )
    return plural(len(sheet.designs), "card") + automatic * bool(abilities) + "."


def unread_abilities(sheet: Sheet) -> list[str]:
    """Each manual ability that its designer did not ask to be, and why it is."""
    return [
        str(Problem(f"“{ability.text}” is manual. {ability.problem}", row.place, design.name))
        for design, row in zip(sheet.designs, sheet.rows, strict=True)
        for ability in design.abilities
        if not is_automatic(ability) and ability.problem != ASKED_FOR
    ]


def every_ability(sheet: Sheet) -> list[str]:
    return [
        ("Automatic" if is_automatic(each) else "Manual")
        + f": {design.name}, {each.label}: {each.text}"
        for design in sheet.designs
        for each in design.abilities
    ]


def left_unread(sheet: Sheet) -> list[str]:
    """Card text under another heading would otherwise go missing with little to show for it."""
    hint = f" I would also read: {', '.join(sheet.absent)}." * bool(sheet.absent)
    return [f"Not read: {', '.join(sheet.unread)}.{hint}"] if sheet.unread else []
