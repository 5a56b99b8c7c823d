import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import aiohttp
import discord
import pytest
from hatchling.builders.wheel import WheelBuilder
from typer.testing import CliRunner

import bot
from cogs.console.app import app
from cogs.console.hosting import Host

ROOT = Path(__file__).parents[2]


@pytest.fixture
def cardhall(tmp_path):
    def run(*arguments, token=""):
        host = Host(bot.create_bot, token, tmp_path / "cardhall.sqlite3")
        return CliRunner().invoke(app, list(map(str, arguments)), obj=host)

    return run


def test_cards_check_prints_its_report_even_with_errors(cardhall, tmp_path):
    sheet = tmp_path / "cards.csv"
    sheet.write_text("Name,Cost,Drive,Endurance,Hit,Soul\nFox,1,1,1,1,Sing.\nOx,x,1,1,1,\n")
    result = cardhall("cards", "check", sheet, "--game", "revion", "--json")
    report = json.loads(result.stdout)
    assert (result.exit_code, len(report["warnings"])) == (1, 1)
    assert report["cards"][0]["abilities"] == [{"text": "Sing.", "automatic": False}]
    assert report["errors"] == ["Row 3, Cost: Write a whole number from 0 to 99, not “x”."]


def test_run_with_no_token_says_so_in_one_line(cardhall):
    result = cardhall("run")
    assert (result.exit_code, len(result.output.splitlines())) == (1, 1)
    assert "DISCORD_TOKEN is not set" in result.output


@pytest.mark.parametrize("command", [(), ("run",)])
@pytest.mark.parametrize(
    ("failure", "cause"),
    [(discord.LoginFailure(), "refused DISCORD_TOKEN"), (aiohttp.ClientError(), "not be reached")],
)
def test_a_failed_login_is_one_line_and_never_the_demo(
    cardhall, monkeypatch, command, failure, cause
):
    async def login(self, token):
        raise failure

    monkeypatch.setattr(discord.http.HTTPClient, "static_login", login)
    monkeypatch.setattr(discord.utils, "setup_logging", lambda **_: None)
    result = cardhall(*command, token="secret")
    assert (result.exit_code, len(result.output.splitlines())) == (1, 1)
    assert (cause in result.output, "secret" in result.output) == (True, False)


def test_settings_come_from_a_dot_env_and_the_database_is_in_the_data_folder(monkeypatch, tmp_path):
    hosts = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    monkeypatch.delenv("CARDHALL_DATABASE", raising=False)
    monkeypatch.delenv("DATABASE_URL", raising=False)
    monkeypatch.setattr(bot, "app", lambda obj: hosts.append(obj))
    (tmp_path / ".env").write_text("DISCORD_TOKEN=abc\nOTHER=1\n")
    bot.main()
    monkeypatch.setenv("CARDHALL_DATABASE", "elsewhere.sqlite3")
    bot.main()
    assert hosts[0][1:3] == ("abc", bot.user_data_path("cardhall", False) / "cardhall.sqlite3")
    assert hosts[1].database == Path("elsewhere.sqlite3")


def test_the_wheel_holds_every_file_and_runs_away_from_the_checkout(tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
        packed = set(archive.namelist())
    sources = (
        p for name in ("cogs", "data", "engine", "render") for p in (ROOT / name).rglob("*.*")
    )
    assert {p.relative_to(ROOT).as_posix() for p in sources if p.suffix != ".pyc"} <= packed
    command = [
        sys.executable,
        "-m",
        "bot",
        "simulate",
        "--game",
        "revion",
        "--games",
        "1",
        "--json",
    ]
    environment = {**os.environ, "PYTHONPATH": str(tmp_path / "site")}
    output = subprocess.check_output(command, cwd=tmp_path, env=environment)
    assert json.loads(output)["games"] == 1
