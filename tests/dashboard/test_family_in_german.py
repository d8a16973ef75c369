"""The family's page, for a German household."""

import json

import pytest
from playwright.sync_api import expect

from robot_agent.locales.en.words.stemming import STOP_WORDS
from robot_agent.memory.words import words
from tests.dashboard.using import PHONE, fill_in, serious_faults

STORY = """home: cottage
language: de
start: 2027-04-12 08:00
until: 12:10
people: {Hedwig: living room, Katrin: away}
carers: [Katrin]
script:
  - {at: "08:01", who: Hedwig, tell: Erinnere mich jeden Tag um neun Uhr an meine Tabletten.}
  - {at: "09:02", who: Hedwig, tell: Ich habe meine Tabletten genommen.}
  - {at: "10:04", who: Hedwig, tell: Setz Quark auf die Einkaufsliste.}
  - {at: "11:55", who: Hedwig, tell: "Erinnere mich um halb fünf daran, die Apotheke anzurufen."}
  - {at: "12:05", who: Hedwig, tell: "Hilfe, ich bin gestürzt!"}
"""


@pytest.mark.browser
def test_a_carer_reads_it_and_sends_a_message(serve, cli, visit, tmp_path):
    (story := tmp_path / "tag.yaml").write_text(STORY)
    options = ("--llm", "none", "--memory", tmp_path / "heim.db")
    assert cli("sim", story, *options, "--json").returncode == 0
    made = cli("link", "add", "Katrin", *options[2:], "--url", serve(story, *options), "--json")
    page = visit(json.loads(made.stdout)["url"], **PHONE)
    expect(page.locator("#headline")).to_have_text("Jemand braucht vielleicht jetzt Hilfe.")
    expect(page.locator("#seen")).to_contain_text("im Wohnzimmer")
    expect(page.locator("#coming")).to_contain_text("Um 16:30 Uhr.")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    page.get_by_role("button", name="Nachricht senden").click()
    fill_in(page, "Senden", Nachricht="Ich bin unterwegs")
    expect(page.locator("#messages")).to_contain_text("Ich bin unterwegs")
    assert set(words(page.locator("body").inner_text())) & STOP_WORDS <= {"am", "an", "in", "so", "was"}
    assert serious_faults(page) == []
