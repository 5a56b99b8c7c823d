"""The manual says what the product does."""

import re
from pathlib import Path

import pytest

from cogs.games import GAME_COGS
from data.starters import starter
from engine.games import RULESETS

ROOT = Path(__file__).parents[1]


def page(name):
    return (ROOT / name).read_text(encoding="utf-8")


def examples():
    for key, name in [("revion", "card-text"), *((key, key) for key in RULESETS)]:
        for label, text in re.findall(
            r"^\| ([\w -]+) \| `([^`]+\.)` \|$", page(f"docs/{name}.md"), re.M
        ):
            yield key, "Soul" if name == "card-text" else label, text


@pytest.mark.parametrize(("key", "label", "text"), list(examples()))
def test_every_example_of_card_text_is_automatic(key, label, text):
    traits = {trait for design in starter(key).pool.designs for trait in design.traits}
    abilities = RULESETS[key].text(traits, []).abilities("Example", label, text)
    assert {each.problem for each in abilities} == {""}


@pytest.mark.parametrize("cog", GAME_COGS)
def test_a_games_page_lists_its_verbs_decks_and_table_options(cog):
    options = RULESETS[cog.game].game.table_options
    expected = [f"/{cog.__cog_group_name__} {verb.name}" for verb in cog.verbs]
    expected += [*starter(cog.game).every_deck, *(f"`{option.name}=" for option in options)]
    assert [each for each in expected if each not in page(f"docs/{cog.game}.md")] == []


def test_ci_runs_the_readmes_test_command():
    (command,) = (line for line in page("README.md").splitlines() if line.endswith("pytest"))
    assert command in page(".ci/run")


def test_links_lead_somewhere():
    for document in (ROOT / "README.md", *(ROOT / "docs").glob("*.md")):
        for link in re.findall(
            r'(?:\]\(|src=")(?!http)([^)#"]+)', document.read_text(encoding="utf-8")
        ):
            assert (document.parent / link).exists(), link
