"""The ways in which card text may name a card."""

from functools import lru_cache


@lru_cache(maxsize=4096)
def name_forms(name: str, traits: frozenset[str] = frozenset()) -> frozenset[str]:
    """In lower case. A name and nickname may come alone or in either order."""
    name = name.casefold()
    parts = name.split(", ", 1)
    forms = [name, *parts, ", ".join(reversed(parts)), name.removesuffix(" token")]
    if name.endswith(" token") and name.startswith(tuple(traits)):
        forms += [form.partition(" ")[2] for form in forms]  # "Earth Golem Token"
    return frozenset(forms)
