"""Uploaded art: which card each picture is for, and storing it at a bounded size."""

import asyncio
import io
import warnings
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import PurePosixPath

from msgspec.structs import replace
from PIL import Image, ImageOps

from data.archives import is_zip, unzip
from data.search import fold
from data.sets.library import Library
from data.sets.shelf import CardSet, Shelf, find_card
from data.sheets import ID
from data.store.sets import Cells, art_addition, art_removal
from engine.core.designs import Design
from engine.core.errors import RefusedError

MOST_BYTES = 50_000_000
MOST_UNPACKED = 100_000_000
MOST_PICTURES = 500
MOST_PIXELS = 25_000_000
MOST_STORED = 250_000_000
LONGEST_SIDE = 750  # the width of a whole card
_KINDS = ("PNG", "JPEG", "WEBP", "GIF")
_A_JOB = 10  # pictures, so that others get their turn at the worker
_TOO_LARGE = f"It has over {MOST_PIXELS // 10**6} million pixels. Scale it down."


@dataclass
class Outcome:
    pictured: list[Design] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)


async def add_art(
    library: Library, guild_id: int, card_set: CardSet, file: tuple[str, bytes], card: str | None
) -> Outcome:
    """A picture for `card`, or else one picture or a zip of them, each named after its card."""
    outcome = Outcome()
    if card and not is_zip(file[1]):
        wanted = {find_card(card_set.designs, card, card_set.name).id: file}
    else:
        cells = await library.store.cells(guild_id, card_set.game, card_set.name)
        wanted = await asyncio.to_thread(_by_card, card_set.designs, cells, file, outcome.problems)
    ids, pictures = list(wanted), {}
    for start in range(0, len(ids), _A_JOB):
        batch = ids[start : start + _A_JOB]
        results = await library.run_apart(_shrink_each, [wanted[each][1] for each in batch])
        for design_id, result in zip(batch, results, strict=True):
            if isinstance(result, bytes):
                pictures[design_id] = result
            else:
                outcome.problems.append(f"{wanted[design_id][0]}: {result}")
    if pictures:
        outcome.pictured = await set_art(library, guild_id, card_set, pictures)
    return outcome


async def set_art(
    library: Library, guild_id: int, card_set: CardSet, pictures: Mapping[str, bytes | None]
) -> list[Design]:
    """Give these cards, by id, a picture or none. Returns them as they now are."""
    digests = {
        card: sha256(data).hexdigest()[:32] if data else "" for card, data in pictures.items()
    }
    async with library.editing(guild_id, card_set.game) as shelf:
        card_set = shelf.own_set(card_set.name)
        designs = tuple(replace(d, art=digests.get(d.id, d.art)) for d in card_set.designs)
        after = shelf.with_set(replace(card_set, designs=designs))
        new = {digests[card]: data for card, data in pictures.items() if data}
        held = await library.store.art_sizes(guild_id)
        held |= {(shelf.game, digest): len(data) for digest, data in new.items()}
        statements = [art_addition(guild_id, shelf.game, *each) for each in new.items()]
        # A picture that was replaced stays while there is room, for the games that have it.
        if not new or sum(held.values()) > MOST_STORED:
            spare = await spare_art(library, guild_id, after, held)
            statements += [art_removal(guild_id, *each) for each in spare]
            if new and sum(size for each, size in held.items() if each not in spare) > MOST_STORED:
                raise RefusedError(
                    f"A server holds at most {MOST_STORED // 10**6} MB of art, so none of this "
                    "was kept. Make room with /set clear-art or /set remove."
                )
        await library.save(guild_id, shelf, after, also=statements)
    return [design for design in designs if design.id in pictures]


async def spare_art(
    library: Library, guild_id: int, after: Shelf, stored: Collection[tuple[str, str]]
) -> set[tuple[str, str]]:
    """The pictures, by game and digest, that no card has once the shelf is as `after`."""
    shelves = {shelf.game: shelf for shelf in (*await library.shelves(guild_id), after)}
    sets = (each for shelf in shelves.values() for each in shelf.sets)
    return set(stored) - {(each.game, design.art) for each in sets for design in each.designs}


def _by_card(
    designs: Sequence[Design], cells: Cells, file: tuple[str, bytes], problems: list[str]
) -> dict[str, tuple[str, bytes]]:
    files = unzip(file[1], _is_meant, MOST_UNPACKED) if is_zip(file[1]) else dict([file])
    if not 0 < len(files) <= MOST_PICTURES:
        raise RefusedError(f"A zip holds 1 to {MOST_PICTURES} pictures; this has {len(files):,}.")
    # The later ways of naming a card win, and one that fits two cards names neither.
    ids: dict[str, set[str]] = {}
    for pairs in (
        [(name, design) for design in designs for name in design.former_names],
        [(row[ID], design) for design, row in zip(designs, cells, strict=False)],
        [(design.name, design) for design in designs],
    ):
        ids |= {_squeezed(name): set() for name, _ in pairs}
        for name, design in pairs:
            ids[_squeezed(name)].add(design.id)
    found: dict[str, tuple[str, bytes]] = {}
    for path, data in files.items():
        path = path.replace("\\", "/")[-100:]
        fits = list(ids.get(_squeezed(PurePosixPath(path).stem), ()))
        if len(fits) != 1:
            problems.append(f"{path}: Name the file after one card, or that card's Id.")
        elif fits[0] in found:
            problems.append(f"{path}: {found[fits[0]][0]} is for the same card, and was used.")
        else:
            found[fits[0]] = path, data
    return found


def _squeezed(name: str) -> str:
    return fold(name).replace(" ", "").lstrip("0") or name


def _is_meant(path: str) -> bool:
    """Folders, and what macOS and Windows add to them, are passed over in silence."""
    name = path.rpartition("/")[2]
    return bool(name) and not name.startswith(".") and name not in ("Thumbs.db", "desktop.ini")


def _shrink_each(uploads: Sequence[bytes]) -> list[bytes | str]:
    return [_shrunk(data) for data in uploads]


def _shrunk(data: bytes) -> bytes | str:
    """The picture alone, without the camera's notes, or what is wrong with it."""
    try:
        with warnings.catch_warnings(action="ignore"):  # Pillow's own limit is above ours
            image: Image.Image = Image.open(io.BytesIO(data), formats=_KINDS)
        if image.width * image.height > MOST_PIXELS:
            return _TOO_LARGE
        image.draft(None, (LONGEST_SIDE, LONGEST_SIDE))
        image = ImageOps.exif_transpose(image)
        if image.mode == "I;16":  # converting would clip it to white
            image = image.point(lambda level: level / 256)
        image = image.convert("RGBA")
        image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    except Image.DecompressionBombError:
        return _TOO_LARGE
    except (OSError, ValueError, SyntaxError):
        return "I cannot open it. Save it as PNG, JPEG, WebP or GIF."
    backed, saved = Image.new("RGB", image.size, "grey"), io.BytesIO()
    backed.paste(image, mask=image)
    backed.save(saved, "WEBP", quality=80, method=2)
    return saved.getvalue()
