"""`camphost replay`'s page, in Chromium."""

from base64 import b64decode
from io import BytesIO

from PIL import Image
from playwright.sync_api import expect
from typer.testing import CliRunner

from bot.cli import app
from engine.games import GAMES
from engine.simulate import Match, play, record_of

NAMES = ["</script><img src=x onerror=z()>", "**b** `c` \\ &amp; $seed"]


def pixels(png):
    return Image.open(BytesIO(png)).convert("RGB").tobytes()


def test_a_game_is_stepped_through_on_a_phone(page, tmp_path):
    game, path, out = GAMES["camping"], tmp_path / "record.json", tmp_path / "new" / "folder"
    match = Match(game, ["easy", "easy"], 1, game.options_type())
    played = play(match, 0)
    record = record_of(match, played).model_copy(update={"players": NAMES})
    path.write_text(record.model_dump_json())
    assert CliRunner().invoke(app, ["replay", str(path), "--out", str(out)]).exit_code == 0
    files = [png.read_bytes() for png in out.glob("*.png")]
    assert len(set(files)) == len(files)

    # A tab of its own, since the page's policy must be in force.
    tab = page.context.browser.new_page(viewport={"width": 320, "height": 640})
    trouble, requests, url = [], [], (out / "index.html").as_uri()
    tab.on("pageerror", lambda error: trouble.append(error))
    tab.on("console", lambda message: trouble.append(message.text))
    tab.on("request", lambda request: requests.append(request.url))
    tab.goto(url)
    count, story, board = (tab.locator(name) for name in ("#count", "#story", "#board"))
    expect(count).to_contain_text("1 / ")
    steps = int(count.inner_text().split()[-1])
    assert tab.locator("#tabs bdi").all_inner_texts() == NAMES
    assert all(f"🔒 {name}: " in story.inner_text() for name in NAMES)

    expect(board).to_have_attribute("aria-busy", "false")
    lines = "box => box.clientHeight / parseFloat(getComputedStyle(box).lineHeight)"
    assert story.evaluate(lines) >= 4
    tab.get_by_role("button", name="Show all").click()
    assert story.evaluate(lines) > 8
    tab.get_by_role("button", name="Show less").click()

    tab.get_by_label("Next step").click()
    tab.keyboard.press("ArrowRight")
    tab.keyboard.press("ArrowRight")
    tab.get_by_label("Previous step").click()
    assert count.inner_text() == f"3 / {steps}"
    tab.get_by_role("slider").fill("9")
    tab.keyboard.press("ArrowLeft")
    assert count.inner_text() == f"8 / {steps}"

    tab.keyboard.press("2")
    secret = game.cards.bonuses[played.state.players[1].bonuses[0]].name
    tab.keyboard.press("End")
    expect(board).to_have_attribute("aria-busy", "false")
    assert board.get_by_role("img", name=secret).count()
    assert NAMES[1] in board.inner_text()
    assert tab.locator("#tabs b").all_inner_texts() == [str(n) for n in played.result.scores]

    tab.get_by_role("button", name="Table").click()
    chart = board.get_by_role("img", name="A chart of the lead")
    drawn = b64decode(chart.evaluate("canvas => canvas.toDataURL()").partition(",")[2])
    assert pixels(drawn) == pixels(max(out.glob(f"{steps:03}-table-*")).read_bytes())
    assert tab.evaluate("[...document.querySelectorAll('body, main')].map(e => e.scrollWidth)") == [
        320,
        320,
    ]

    tab.get_by_role("button", name="Play").click()
    assert count.inner_text() != f"{steps} / {steps}"
    expect(count).not_to_have_text(count.inner_text())
    assert tab.locator("main img, #tabs bdi *").count() == 0
    assert [each for each in requests if not each.startswith("data:")] == [url]
    assert not trouble
