"""The XML deck files of Cockatrice, OCTGN and Lackey."""

from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from data.decks.cards import CardNames
from data.decks.entries import Entry, read_count
from data.decks.headings import after_heading, section_named
from data.decks.lines import tidy
from engine.core.decks import MAIN
from engine.core.errors import RefusedError

_ZONES = ("zone", "section", "superzone")


def read_markup(text: str, game: str, names: CardNames) -> tuple[str, list[Entry]]:
    """The name that the file gives its deck, if any, and its entries."""
    try:
        root = fromstring(text)
    except (ParseError, DefusedXmlException) as error:
        raise RefusedError(f"That XML cannot be read ({error}). Save the deck again.") from error
    entries = []
    for zone in (each for each in root.iter() if each.tag in _ZONES):
        section = section_named(zone.get("name", ""), game, names) or MAIN
        entries += [_entry(card, after_heading(MAIN, section)) for card in zone.findall("card")]
    if not entries:
        raise RefusedError("That XML holds no Cockatrice, OCTGN or Lackey deck.")
    return tidy(root.findtext("deckname", "")), entries


def _entry(card: Element, section: str) -> Entry:
    name = tidy(card.get("name") or card.findtext("name") or card.text or "")
    if not name:
        raise RefusedError("A card in that file has no name. Save the deck again.")
    return Entry(section, name, read_count(card.get("number") or card.get("qty") or "", name))
