import re
import signal
import socket
from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.demo.tab import Tab

SEEDED = "import bot.core.lobby as lobby; lobby.new_seed = lambda: '5' * 64"


def test_a_game_is_begun_and_played_in_the_browser(start_demo, page):
    began, demo = datetime.now(UTC), start_demo(before=SEEDED)
    tab = Tab(page, demo.url())
    home = tab.having("Settings")
    expect(home).to_contain_text("PARKS · 2 are looking")
    tab.press("New")
    tab.press("2")
    tab.press("Add normal bot")

    # The table and the computer's moves arrive with no further click.
    expect(tab.table).to_contain_text("Season 1 of 6")
    expect(tab.table).to_contain_text("Waiting for @Player 1")
    expect(tab.table.locator("figure img")).to_have_attribute("alt", re.compile("bot: Points"))
    tab.press("Play", tab.table)
    expect(tab.panel).to_contain_text("Keep one Bonus card")
    tab.move()
    expect(tab.panel).not_to_contain_text("Keep one Bonus card")
    picture = tab.panel.locator("figure img").last
    picture.scroll_into_view_if_needed()
    expect(picture).not_to_have_js_property("naturalWidth", 0)
    times = tab.messages.locator("time").evaluate_all("all => all.map(each => each.dateTime)")
    assert began < datetime.fromisoformat(times[0]) < datetime.fromisoformat(times[-1])

    tab.view_as("Player 1's DMs")
    expect(tab.messages).to_contain_text(["Bonus card"])
    tab.press("Play")
    expect(tab.panel).to_contain_text("Camping Season #2")

    tab.view_as("Player 2")
    expect(tab.table).to_contain_text("Season 1 of 6")
    expect(tab.panel).to_have_count(0)
    tab.press("Boards", tab.table)
    look = page.get_by_role("combobox", name="Look at")
    tab.pick(look, "Normal bot")
    expect(look).to_have_text("Look at…")  # ready for the next choice, even the same one
    tab.slash("/game new", "Camping Season")
    tab.view_as("Player 2 in thread 2")
    expect(tab.having("Start")).to_contain_text("Player 2 (host)")

    assert list(demo.temporary.glob("camphost-demo-*/*.sqlite3"))
    assert demo.end(signal.SIGINT) == (0, "")
    assert not demo.data.exists()
    assert not list(demo.temporary.iterdir())


def test_two_taps_from_home_is_a_game_with_others(start_demo, page):
    tab = Tab(page, start_demo().url())
    tab.press("Find a game")
    expect(tab.having("Play")).to_contain_text("has started")
    tab.press("Play")
    expect(tab.messages.last).to_contain_text("Keep one Bonus card")


def test_it_serves_on_the_given_port_and_stops_cleanly_on_sigterm(start_demo):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        code, errors = start_demo("--port", str(port)).end()
    assert code == 1
    assert errors.startswith(f"Port {port} is in use")

    demo = start_demo("--port", str(port))
    assert demo.url().startswith(f"http://127.0.0.1:{port}/")
    assert demo.end(signal.SIGTERM) == (0, "")
    assert not list(demo.temporary.iterdir())


def test_without_its_extra_it_says_how_to_install_it(start_demo):
    code, errors = start_demo(before="import sys; sys.modules['simcord'] = None").end()
    assert code == 1
    assert '".[demo]"' in errors
    assert "Traceback" not in errors
