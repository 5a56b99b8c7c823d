from cogs.tournament.feature import TournamentCommands
from cogs.tournament.judging import JudgeCommands


def test_the_organisers_page_names_every_command_and_every_option_of_create(pytestconfig):
    page = (pytestconfig.rootpath / "docs/tournaments.md").read_text(encoding="utf-8")
    cogs = TournamentCommands, JudgeCommands
    expected = [f"/{c.__cog_group_name__} {e.name}" for c in cogs for e in c.__cog_app_commands__]
    options = (each for each in TournamentCommands.create.parameters if not each.required)
    expected += [f"| `{each.name}` |" for each in options]
    assert [each for each in expected if each not in page] == []
