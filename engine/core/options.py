"""Table options: the house rules that a table can change."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from engine.core.errors import RefusedError


class TableOption(NamedTuple):
    name: str
    values: dict[str, str]  # each with what it means; the first is the default

    @property
    def default(self) -> str:
        return next(iter(self.values))


def settle_options(known: Sequence[TableOption], asked: Mapping[str, str]) -> dict[str, str]:
    """Every option's value, the default where none was asked for."""
    values = {option.name: option.values for option in known}
    for name, value in asked.items():
        if name not in values:
            raise RefusedError(f"There is no table option {name!r}. Try: {', '.join(values)}.")
        if value not in values[name]:
            raise RefusedError(f"{name} can be {' or '.join(values[name])}, not {value!r}.")
    return {option.name: asked.get(option.name, option.default) for option in known}
