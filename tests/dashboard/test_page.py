import io
import json
import shutil

import pytest
import soundfile
from playwright.sync_api import expect

pytestmark = pytest.mark.browser


def tab(page, name):
    page.get_by_role("tab", name=name).click()
    return page.get_by_role("tabpanel")


def test_a_trace_alone_shows_the_house_the_talk_and_the_mind(serve, visit, played):
    page = visit(serve("--trace", played / "day.jsonl"))
    expect(page.locator("#talk")).to_contain_text("<img src=x onerror=alert(1)>")
    expect(page.locator("#alerts")).to_contain_text("Ada called for help")
    expect(page.locator("#plan")).to_contain_text("Because of: “A new goal: look into the study")

    page.locator("#scrub").fill(str(3 * 3600 + 60))
    expect(page.locator("#clock")).to_contain_text("19:01")
    expect(page.locator("#house")).to_contain_text("stove: on")
    page.get_by_role("button", name="Latest").click()
    expect(page.locator("#house")).to_contain_text("stove: off")

    memory = tab(page, "Memory")
    page.get_by_label("Kind").select_option("reflection")
    memory.get_by_role("button", name="Evidence").first.click()
    expect(page.get_by_role("dialog")).to_contain_text("I planted tulip bulbs.")
    page.keyboard.press("Escape")
    page.get_by_label("Kind").select_option("")
    page.get_by_role("searchbox").fill("bicycle pump")
    page.keyboard.press("Enter")
    memory.get_by_text("Score").first.click()
    expect(memory.get_by_role("listitem").first).to_contain_text("meaning")
    expect(memory.get_by_role("listitem").first).to_contain_text("bike pump")

    page.get_by_role("button", name="Ada told me").click()
    expect(page.get_by_role("dialog")).to_contain_text("In answer to Ben: “Where is the bike pump?”")
    expect(page.get_by_role("dialog")).to_contain_text("I put the bike pump in the hall cupboard.")


def test_a_simulation_is_steered_and_spoken_to(serve, visit, played, tmp_path):
    (tmp_path / "day.yaml").write_text((played / "day.yaml").read_text().split("  - {at: 16:01")[0])
    page = visit(serve(tmp_path / "day.yaml", "--llm", "none"))
    page.get_by_label("Speak replies aloud").check()
    page.get_by_label("Speak as").select_option("Ben")
    page.get_by_label("What to say").fill("Where is the bike pump?")
    with page.expect_response("**/api/speech?*", timeout=60_000) as speech:
        page.keyboard.press("Enter")
    assert soundfile.info(io.BytesIO(page.request.get(speech.value.url).body())).duration > 2
    expect(page.locator("#talk")).to_contain_text("Ada told me just now that they put the bike pump")

    page.get_by_role("button", name="Pause").click()
    page.get_by_role("button", name="stove: off").press("Enter")
    expect(page.locator("#house")).to_contain_text("stove: on")
    page.locator("#move-who").select_option("Ada")
    page.locator("#move-room").select_option("away")
    page.get_by_role("button", name="Move").click()
    expect(page.locator("#doing")).to_contain_text("Away: Ada")

    page.get_by_role("button", name="Add").click()
    page.get_by_label("For").first.select_option("Ben")
    page.locator("#commitment-what").fill("to take the bins out")
    page.get_by_label("When").fill("2027-04-12T19:00")
    page.get_by_role("button", name="Save").click()
    page.get_by_role("button", name="Edit").click()
    page.get_by_label("When").fill("2027-04-12T16:30")
    page.get_by_role("button", name="Save").click()
    expect(page.locator("#commitments")).to_contain_text("16:30")
    page.locator("#scrub").fill(str(40 * 60))
    expect(page.locator("#talk")).to_contain_text("Pip to Ben · 16:30Ben, Operator asked me to remind you to take")
    expect(page.locator("#commitments")).to_contain_text("None is open")
    expect(tab(page, "Health")).to_contain_text("Median")


def test_a_person_is_exported_and_forgotten_on_a_phone_by_keyboard(serve, visit, played, tmp_path, cli):
    memory = shutil.copy(played / "day.db", tmp_path)
    link = serve("--trace", played / "day.jsonl", "--memory", memory)
    page = visit(link, viewport={"width": 360, "height": 740}, is_mobile=True, has_touch=True)
    expect(page.locator("#talk")).to_contain_text("tulip")
    page.get_by_role("tab", name="Today").focus()
    for key in ("ArrowRight", "ArrowRight"):
        page.keyboard.press(key)
    page.get_by_label("Person").select_option("Ben")
    expect(page.locator("#portrait")).to_contain_text("tulip")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360

    with page.expect_download() as download:
        page.get_by_role("link", name="Export").press("Enter")
    download.value.save_as(tmp_path / "ben.jsonl")
    texts = [json.loads(line)["text"] for line in (tmp_path / "ben.jsonl").read_text().splitlines()]
    assert "I planted tulip bulbs." in texts
    assert not any("thousand" in text for text in texts)
    assert cli("memory", "import", tmp_path / "ben.jsonl", "--memory", tmp_path / "other.db").returncode == 0

    page.get_by_role("button", name="Forget…").press("Enter")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("#talk")).to_contain_text("(forgotten)")
    expect(page.locator("body")).not_to_contain_text("tulip")
    assert not any(word in file.read_bytes() for file in tmp_path.glob("day.db*") for word in (b"tulip", b"thousand"))
