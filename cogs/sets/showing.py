"""Previews, lists and reports as messages. What does not fit comes as a file."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import discord
from discord import ui

from cogs.kit.controls import button
from cogs.kit.layout import Download, Layout, Picture
from cogs.kit.text import bold, clip, escape
from data.sets import report
from data.sets.imports import Preview
from data.sets.shelf import CardSet, Recipe, Shelf
from engine.core.events import plural
from engine.games import RULESETS

_ROOM = 3800  # of a message's 4,000 characters
_AROUND_A_TITLE = 45  # its count, and the line that says how many more there are
_LONGEST_LINE = 400


class Section(NamedTuple):
    title: str
    lines: Sequence[str]  # plain text
    shown: int = 6  # of them, in the message


def report_layout(
    top: str,
    sections: Sequence[Section],
    bottom: str = "",
    buttons: Sequence[ui.Item[Any]] = (),
    picture: Picture | None = None,
) -> Layout:
    """`top` and `bottom` are Markdown."""
    sections = [each for each in sections if each.lines]
    room = _ROOM - len(top + bottom) - sum(len(each.title) + _AROUND_A_TITLE for each in sections)
    text, whole = [top], True
    for title, lines, most in sections:
        shown = []
        for line in lines[:most]:
            item = f"- {escape(clip(line, _LONGEST_LINE))}"
            if len(item) >= room:
                break
            shown.append(item)
            room -= len(item) + 1
        left = len(lines) - len(shown)
        whole &= not left and all(len(line) <= _LONGEST_LINE for line in lines)
        if most:
            text += [f"**{title} ({len(lines):,})**", *shown]
            text += [f"-# {left:,} more in the file"] * bool(left)
        else:
            text.append(f"-# {title}: see the file.")
    full = "\n\n".join("\n".join([title.upper(), *lines]) for title, lines, _ in sections)
    file = None if whole else Download("report.txt", full.encode()[: 9 * 10**6])
    return Layout("\n".join(text), picture, file, bottom, buttons)


def preview_layout(preview: Preview) -> Layout:
    upload, sheet, plan, applies = preview
    kind = ("Update to" if upload.replaces else "New") + (" draft" if upload.draft else " set")
    top = f"### {kind}: {escape(upload.name)}\n{RULESETS[upload.game].game.title} · "
    errors = plan.errors if plan else sheet.errors
    sections = [Section("To fix", [str(each) for each in errors], 15)]
    if plan:
        sections += [
            Section("Check before you apply", plan.changes.doubts, 3),
            Section(
                "Removed, with their art: decks with these become illegal", plan.changes.removed
            ),
            Section("Renamed: decks follow", plan.changes.renamed),
            Section("Changed", plan.changes.changed),
            Section("Added", plan.changes.added, 4),
        ]
    sections += [
        Section("Manual abilities: players carry these out", report.unread_abilities(sheet), 4),
        Section("Warnings", [*report.left_unread(sheet), *map(str, sheet.warnings)], 4),
        Section("Each ability, automatic or manual", report.every_ability(sheet), 0),
    ]
    if errors:
        top += f"{plural(len(errors), 'problem')} to fix."
        return report_layout(top, sections, "Nothing changed. Fix the sheet and import it again.")
    assert plan
    top += report.summary(sheet)
    if not applies:
        return report_layout(top, sections, "No changes: the set already has exactly these cards.")
    buttons = [
        button("Apply", "set-apply", upload.edition, style=discord.ButtonStyle.success),
        button("Cancel", "set-cancel", upload.edition),
    ]
    bottom = f"{escape(plan.outcome)}\n**Nothing changes until you tap Apply.**"
    if plan.changes.removed and plan.changes.added:
        bottom += (
            "\n-# If a card was only renamed, put its old name in a Former Names column. To make a "
            "separate set, import again with another `name`."
        )
    return report_layout(top, sections, bottom.strip(), buttons)


def _removal_effects(before: Shelf, name: str) -> list[str]:
    after = before.without_set(name)
    left = {recipe.name for recipe in after.recipes}
    lines = [
        f"The format {recipe.name} loses these cards, and decks with them become illegal there."
        if recipe.name in left
        else f"The format {recipe.name} has no other set, and goes too."
        for recipe in before.recipes
        if name in recipe.sets
    ]
    return lines + [f"{after.default} becomes the default."] * (after.default != before.default)


def removal_layout(shelf: Shelf, card_set: CardSet, copy: Download) -> Layout:
    top = f"Remove {bold(card_set.name)}, with its {plural(len(card_set.designs), 'card')} and art?"
    lines = [f"- {escape(line)}" for line in _removal_effects(shelf, card_set.name)]
    arguments = card_set.game, card_set.edition
    return Layout(
        clip("\n".join([top, *lines]), _ROOM),
        "Games in progress go on. Import this copy to bring the cards back.",
        copy,
        [
            button("Remove", "set-remove", *arguments, style=discord.ButtonStyle.danger),
            button("Cancel", "set-cancel", "none"),
        ],
    )


def set_line(shelf: Shelf, card_set: CardSet) -> str:
    designs = card_set.designs
    manual = sum(not report.is_automatic(each) for design in designs for each in design.abilities)
    pictured = sum(bool(design.art) for design in designs)
    facts = [plural(len(designs), "card")]
    facts += [f"{pictured} with art"] * bool(pictured)
    facts += [f"{manual} manual abilit{'y' if manual == 1 else 'ies'}"] * bool(manual)
    formats = [each.name for each in shelf.every_recipe(drafts=False) if card_set.name in each.sets]
    where = "A private draft" if card_set.draft else f"In {', '.join(formats) or 'no format'}"
    return f"{card_set.name}: {', '.join(facts)}. {where}."


def format_line(shelf: Shelf, recipe: Recipe) -> str:
    rules = shelf.format(recipe.name, drafts=True)
    default = " (default)" * (recipe.name == shelf.default)
    parts = [f"{recipe.name}{default}: {plural(len(rules.pool.designs), 'card')}"]
    parts[0] += f" from {', '.join(recipe.sets)}"
    if rules.options:
        parts.append("Options: " + " ".join(f"{k}={value}" for k, value in rules.options.items()))
    if rules.bans:
        parts.append("Banned: " + "; ".join(sorted(rules.pool[card].name for card in rules.bans)))
    return ". ".join(parts) + "."
