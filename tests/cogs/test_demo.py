"""A whole game in a real browser, against the demo as a newcomer starts it."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

CHROMIUM = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("google-chrome")
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


@pytest.fixture
def demo_url(tmp_path):
    environment = {**os.environ, "DISCORD_TOKEN": "", "BROWSER": "true"}
    command = [sys.executable, Path(__file__).parents[2] / "bot.py"]
    with subprocess.Popen(
        command, cwd=tmp_path, env=environment, stdout=subprocess.PIPE, text=True
    ) as demo:
        try:
            assert "DISCORD_TOKEN is not set" in demo.stdout.readline()
            yield demo.stdout.readline().split()[-1]
        finally:
            demo.terminate()


def settled(page, action):
    revision = page.evaluate("simcordPreview.publishedRevision")
    action()
    done = f"simcordPreview.publishedRevision > {revision} && simcordPreview.ready"
    page.wait_for_function(f"() => {done} && !simcordPreview.pendingAction")


@pytest.mark.skipif(not CHROMIUM, reason="needs Chromium on the PATH, or CHROMIUM set")
def test_a_practice_game_from_the_first_command_to_the_winner(demo_url):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=OFFLINE)
        page = browser.new_page(viewport={"width": 900, "height": 1400})
        page.set_default_timeout(90_000)
        page.goto(demo_url)
        page.wait_for_function("() => window.simcordPreview?.ready")  # earlier keys are lost
        page.locator("#channel-composer-input").press_sequentially("/match practice")
        page.get_by_role("option").filter(has_text="/match practice").click()
        page.get_by_role("option", name="Revion").click()
        settled(page, page.locator("#send-message").click)
        chat = page.locator("#channel-message-list")
        options = chat.get_by_role("button", name=re.compile("^(End turn|Pass for this turn)$"))
        rematch = chat.get_by_role("button", name="Rematch")
        for _ in range(200):
            if rematch.count():
                break
            # With nothing to end or pass, the panel is asking about a card: take its first option.
            other = chat.locator("article", has_text="Your hand").last.locator(".component-button")
            settled(page, (options.last if options.count() else other.first).click)
        expect(chat).to_contain_text("Computer wins")
        picture = chat.locator('img[alt^="Revion: won by"]').last
        picture.scroll_into_view_if_needed()
        page.wait_for_function("image => image.naturalWidth > 0", arg=picture.element_handle())
        browser.close()
