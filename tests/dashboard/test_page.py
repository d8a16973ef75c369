import io
import json
import shutil

import pytest
import soundfile
from playwright.sync_api import expect

from tests.dashboard.using import fill_in, serious_faults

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
    fill_in(page, "Save", For="Ben", What="Take the bins out", When="2027-04-12T19:00")
    page.get_by_role("button", name="Edit").click()
    fill_in(page, "Save", When="2027-04-12T16:30")
    expect(page.locator("#commitments")).to_contain_text("16:30")
    page.locator("#scrub").fill(str(40 * 60))
    expect(page.locator("#talk")).to_contain_text("Pip to Ben · 16:30Ben, this is your reminder to take the bins out.")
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
    expect(page.locator("#talk")).not_to_contain_text("Ben")
    expect(page.locator("body")).not_to_contain_text("tulip")
    assert not any(word in file.read_bytes() for file in tmp_path.glob("day.db*") for word in (b"tulip", b"thousand"))


@pytest.fixture
def quiet_day(tmp_path):
    """The arguments for a short simulation in which nothing happens, on a memory file."""
    (tmp_path / "day.yaml").write_text(
        "home: cottage\nstart: 2027-04-12 16:00\nuntil: 16:30\npeople: {Ada: living room, Ben: study}"
    )
    return tmp_path / "day.yaml", "--llm", "none", "--memory", tmp_path / "home.db"


def say(page, who, text):
    page.get_by_label("Speak as").select_option(who)
    page.get_by_label("What to say").fill(text)
    page.keyboard.press("Enter")


def test_a_repeating_reminder_is_saved_once_and_outlasts_an_edit_and_a_restart(serve, visit, quiet_day):
    page = visit(serve(*quiet_day))
    expect(page.locator("#commitments")).to_contain_text("None is open")
    page.get_by_role("button", name="Add").click()
    fill_in(page, None, For="Ada", What="Take my tablets", When="2027-04-13T09:00", Repeat="On weekdays")
    page.evaluate(
        "const form = document.querySelector('dialog[open] form'); form.requestSubmit(); form.requestSubmit()"
    )
    page.get_by_role("button", name="Edit").click()
    expect(page.get_by_role("dialog").get_by_label("Repeat")).to_have_value("weekdays")
    fill_in(page, "Save", When="2027-04-13T10:00")
    expect(page.locator("#commitments")).to_contain_text("Tue 13 Apr 2027, 10:00")
    expect(page.locator("#commitments li")).to_have_count(1)

    expect(page.locator("#scrub")).to_have_attribute("max", str(19 * 3600))
    page.locator("#scrub").fill(str(18 * 3600 + 300))
    expect(page.locator("#talk")).to_contain_text("Ada, this is your reminder to take your tablets.")
    page.get_by_role("button", name="Skip to").click()
    fill_in(page, "Skip", To="2027-04-16T13:00")
    expect(page.locator("#clock")).to_contain_text("16 Apr 2027, 13:0")
    expect(page.locator("body")).not_to_contain_text("Operator")

    serve.stop_all()
    page = visit(serve(*quiet_day))
    expect(page.locator("#clock")).to_contain_text("16 Apr 2027, 13:")
    expect(page.locator("#commitments")).to_contain_text("Mon 19 Apr 2027, 10:00")
    expect(page.locator("#commitments")).to_contain_text("weekday")


def test_quick_lines_keep_their_replies_and_a_secret_among_them_never_shows(serve, visit, quiet_day):
    link = serve(*quiet_day)
    page, seen = visit(link), []
    page.on("response", lambda response: "api/state" in response.url and seen.append(response))
    lines = [
        "What is six times seven?",
        "Keep this secret: I pawned the clock.",
        "How do you spell rhythm?",
        "What time is it?",
    ]
    for line in lines:
        say(page, "Ada", line)
    expect(page.locator("#talk li")).to_have_count(8)
    talk = {line["number"]: line for line in page.request.get(f"{link}api/state").json()["talk"]}
    pairs = [(talk[line["answers"]]["text"], line["text"]) for line in talk.values() if line["by_robot"]]
    assert [asked for asked, _ in pairs] == [lines[0], "", *lines[2:]]
    assert "42" in pairs[0][1] and not pairs[1][1] and "pm" in pairs[3][1]
    assert seen and not any("pawned" in response.text() for response in list(seen))


def test_someone_forgotten_is_gone_from_every_panel_and_from_the_past(serve, visit, played, tmp_path):
    arguments = "--trace", played / "day.jsonl", "--memory", shutil.copy(played / "day.db", tmp_path)
    page = visit(serve(*arguments))
    tab(page, "People")
    page.get_by_label("Person").select_option("Ada")
    page.get_by_role("button", name="Forget…").click()
    page.get_by_role("button", name="Forget for good").click()
    expect(page.locator("#talk")).not_to_contain_text("Ada")
    serve.stop_all()
    page = visit(serve(*arguments))
    expect(page.locator("#talk")).to_contain_text("tulip")
    for name in ("Today", "Memory", "People"):
        expect(tab(page, name).locator("li").first).to_be_visible()
        assert "Ada" not in page.locator("main").inner_text()
    page.locator("#scrub").fill(str(6 * 60))
    expect(page.locator("#clock")).to_contain_text("16:06")
    assert "Ada" not in page.locator("main").inner_text()


def test_bad_input_gets_plain_words_at_its_field_and_nonsense_finds_nothing(serve, visit, quiet_day):
    page = visit(serve(*quiet_day))
    say(page, "Ada", " ")
    expect(page.get_by_label("What to say")).to_have_accessible_description("Please write something here.")
    say(page, "Ada", "The spare key is under the blue pot.")
    expect(page.locator("#talk li")).to_have_count(2)
    assert serious_faults(page) == []
    page.get_by_role("button", name="Add").click()
    for typed, field, problem in (
        ({"What": ""}, "What", "Please write something here."),
        ({"What": "x" * 600}, "What", "That is too long. Please shorten it."),
        ({"What": "Tea", "When": ""}, "When", "Choose a day and a time."),
        ({"When": "2027-04-12T09:00"}, "When", "That time has passed. Choose a later one."),
    ):
        fill_in(page, "Save", **typed)
        expect(page.get_by_role("dialog").get_by_label(field)).to_have_accessible_description(problem)
    page.keyboard.press("Escape")
    memory = tab(page, "Memory")
    for query, found in (
        ("zxqv blorp wibble", "Nothing found."),
        ("door keys", "blue pot"),
        ("tax on lorries", "Nothing found."),
    ):
        page.get_by_role("searchbox").fill(query)
        page.keyboard.press("Enter")
        expect(memory.get_by_role("listitem").first).to_contain_text(found)
