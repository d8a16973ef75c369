"""The family's page, on a simulation that has had a day and a half."""

import json
import os
import shutil
import socket
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx
import pytest
from playwright.sync_api import expect

from tests.dashboard.using import DESK, PHONE, fill_in, serious_faults

STORY = """home: cottage
start: 2027-04-12 08:00
until: +1 12:10
people: {Edith: living room, Tom: study, Sarah: hallway, Gus: away}
carers: [Sarah]
guests: [Gus]
script:
  - {at: "08:01", who: Sarah, tell: Edith takes her ramipril at nine in the morning and six in the evening.}
  - {at: "08:05", who: Sarah, go: away}
  - {at: "09:02", who: Edith, tell: I've taken my ramipril., daily: true}
  - {at: "10:00", who: Edith, tell: "Keep this secret: remind me on Friday at two to ring the moneylender."}
  - {at: "10:02", who: Edith, tell: "Don't tell anyone, but put hair dye on the shopping list."}
  - {at: "10:04", who: Edith, tell: Add marmalade to the shopping list.}
  - {at: "10:06", who: Edith, tell: "Between us, remind me every day at ten to take my sertraline."}
  - {at: "10:10", who: Edith, tell: I can't see the point of going on any more.}
  - {at: "10:10:20", who: Edith, tell: "No."}
  - {at: "10:10:40", who: Edith, tell: "No."}
  - {at: "10:20", who: Edith, go: kitchen}
  - {at: "11:00", who: Tom, tell: "In confidence, remind me on Thursday at three to collect the engagement ring."}
  - {at: "11:05", who: Tom, go: away}
  - {at: "+1 11:55", who: Edith, tell: Remind me at four to ring the chemist.}
  - {at: "+1 12:05", who: Edith, tell: "Help, I've fallen and I can't get up!"}
"""
SECRETS = {"Edith": ("moneylender", "hair dye", "sertraline"), "Tom": ("engagement",)}


@pytest.fixture(scope="module")
def lived(cli, tmp_path_factory):
    folder = tmp_path_factory.mktemp("lived")
    (folder / "story.yaml").write_text(STORY)
    assert cli("sim", "story.yaml", "--llm", "none", "--memory", "home.db", "--json", cwd=folder).returncode == 0
    return folder


@pytest.fixture
def home(serve, cli, lived, tmp_path):
    """Gives a person's link."""
    memory = shutil.copy(lived / "home.db", tmp_path)
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]

    def link_for(name, url=None):
        made = cli("link", "add", name, "--memory", memory, "--url", url or link_for.dashboard, "--json")
        return json.loads(made.stdout)["url"]

    link_for.dashboard = serve(lived / "story.yaml", "--llm", "none", "--memory", memory, "--family-port", str(port))
    link_for.memory, link_for.family = memory, f"http://127.0.0.1:{port}"
    return link_for


def call(link, route, body=None):
    page, _, key = link.partition("#")
    method, headers = "GET" if body is None else "POST", {"Authorization": f"Bearer {key}"}
    return httpx.request(method, f"{page}api/{route}", json=body, headers=headers, trust_env=False, timeout=60)


def said_aloud(home):
    talk = httpx.get(f"{home.dashboard}api/state", trust_env=False).json()["talk"]
    return " ".join(line["text"] for line in talk if line["by_robot"])


@pytest.mark.browser
@pytest.mark.parametrize("device", [PHONE, DESK], ids=["phone", "desk"])
def test_a_carer_sees_the_day_takes_on_an_alert_and_asks_for_things(home, visit, device, request):
    page, other = visit(home("Sarah"), **device), visit(home("Priya"), **device)
    expect(page.locator("#headline")).to_have_text("Someone may need help now.")
    expect(page.locator("#seen")).to_contain_text("Edith was in the")
    expect(page.locator("#doses")).to_contain_text("Edith: ramipril, 9 amTaken, as Edith said at 9:02 am.")
    expect(page.locator("#coming")).to_contain_text("Edith: Ring the chemistAt 4 pm.")
    expect(page.locator("#week li").nth(1)).to_contain_text("1 of 2 doses taken")
    assert serious_faults(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= device["viewport"]["width"]
    if folder := os.environ.get("FAMILY_PICTURES"):
        page.screenshot(path=f"{folder}/{request.node.callspec.id}.png", full_page=True)

    page.get_by_role("button", name="I'm on it: Edith called for help").press("Enter")
    expect(other.locator("#needs")).to_contain_text("Sarah is on it")
    expect(page.locator("#headline")).not_to_contain_text("help now")

    page.get_by_role("button", name="Send a message").click()
    fill_in(page, "Send")
    expect(page.get_by_role("dialog").get_by_label("Message")).to_be_focused()
    assert serious_faults(page) == []
    fill_in(page, "Send", For="Edith", Message="I'm on my way <b>now</b>")
    expect(page.locator("#messages")).to_contain_text("I'm on my way <b>now</b>Delivered at 12:")
    assert "Sarah has seen my alert, and is on it." in said_aloud(home)
    assert "tell you “I'm on my way <b>now</b>”" in said_aloud(home)
    expect(other.locator("#messages")).not_to_contain_text("on my way")

    page.get_by_role("button", name="Add a medicine").click()
    fill_in(page, "Save", **{"Name": "Vitamin D", "Next dose": "2027-04-15T08:30", "Repeat": "Every week"})
    expect(page.locator("#later")).to_contain_text("Edith: Vitamin DOn Thursday at 8:30 am. Repeats every Thursday")
    page.get_by_role("button", name="Change: Edith: Vitamin D").click()
    fill_in(page, "Save", **{"Name": "Vitamin B12", "Next dose": "2027-04-16T09:30"})
    expect(page.locator("#later")).to_contain_text("Edith: Vitamin B12On Friday at 9:30 am. Repeats every Friday")
    page.get_by_role("button", name="Remove: Edith: Vitamin B12").click()
    fill_in(page, "Yes")
    expect(page.locator("#later")).not_to_contain_text("Vitamin")

    page.get_by_role("button", name="Add to a list").click()
    fill_in(page, "Save", What="plasters, tea bags")
    page.get_by_role("button", name="Tick off: marmalade").click()
    expect(other.locator("#lists li p:first-child")).to_have_text(["plasters", "tea bags"])


@pytest.mark.browser
def test_a_resident_sees_what_carers_see_and_a_revoked_link_goes_blank(home, visit, cli):
    page = visit(home("edith"), **PHONE)
    expect(page.locator("main")).to_contain_text("moneylender")
    page.get_by_role("button", name="See what carers see").click()
    expect(page.locator("main")).not_to_contain_text("moneylender")
    expect(page.locator("main")).to_contain_text("The robot raised a concern about Edith. What was said is private.")
    expect(page.locator("main").get_by_role("button")).to_have_count(0)
    assert cli("link", "revoke", "Edith", "--memory", home.memory).returncode == 0
    assert call(page.url, "page").status_code == 401
    expect(page.get_by_role("alert")).to_contain_text("This link does not work")
    expect(page.locator("body")).not_to_contain_text("Edith")


@pytest.mark.slow
def test_no_route_gives_one_person_anothers_confidences(home):
    links = {name: home(name, home.family) for name in ("Edith", "Tom", "Sarah", "Gus")}
    change = {"form": "reminder", "to": "Edith", "what": "Changed", "due": "2027-05-01T10:00"}
    before = {name: call(links[name], "page").json() for name in SECRETS}
    theirs = {
        name: [
            button["values"]["id"]
            for section in before[name]["sections"]
            for row in section["rows"]
            for button in row["buttons"]
            if any(word in row["text"].lower() for word in secrets)
        ]
        for name, secrets in SECRETS.items()
    }
    assert (len(set(theirs["Edith"])), len(set(theirs["Tom"]))) == (3, 1)
    for name, link in links.items():
        answers = [call(link, "page"), call(link, "page?carers")]
        for number in {each for owner, ids in theirs.items() if owner != name for each in ids}:
            answers += [call(link, route, {"id": number}) for route in ("cancel", "tick", "claim")]
            answers.append(call(link, "save", change | {"id": number}))
        shown = " ".join(each.text for each in answers).lower()
        assert not [word for owner, words in SECRETS.items() if owner != name for word in words if word in shown]
        assert "the point of" not in shown and ("ramipril" in shown) == (name != "Gus")
        assert ("concern about edith" in shown) == (name in ("Edith", "Sarah"))
    for name, words in SECRETS.items():
        assert all(word in call(links[name], "page").text.lower() for word in words)
    for key in ("", "x", links["Sarah"][-31:]):
        assert call(f"{home.family}/family/#{key or ' x'}", "page").status_code == 401
    assert [httpx.get(home.family + route, trust_env=False).status_code for route in ("/", "/api/state")] == [404, 404]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("typed", "spoken"),
    [
        ("Take my tablets", "remind you to take your tablets."),
        ("Hang up your coat.", "remind you to hang up your coat."),
        ("Lunch club", "remind you of this: Lunch club."),
        ("The nurse is coming", "remind you that the nurse is coming."),
    ],
)
def test_a_typed_reminder_is_spoken_as_a_sentence(home, typed, spoken):
    reminder = {"to": "Edith", "what": typed, "due": "2027-04-13T14:00", "repeat": "daily"}
    call(home("Sarah"), "save", reminder).raise_for_status()
    httpx.post(f"{home.dashboard}api/steer", json={"skip_to": "2027-04-13T14:05"}, trust_env=False).raise_for_status()
    assert any(spoken in said_aloud(home) or threading.Event().wait(0.2) for _ in range(150)), said_aloud(home)


@pytest.mark.browser
def test_it_works_behind_a_proxy_under_another_name_and_path(home, visit):
    logged = []

    class Proxy(BaseHTTPRequestHandler):
        def do_GET(self):
            logged.append(self.path)
            headers = {**self.headers, "Host": "mum.example.org", "Origin": "https://mum.example.org"}
            body, url = (
                self.rfile.read(int(self.headers.get("Content-Length", 0))),
                home.family + self.path.removeprefix("/robot"),
            )
            answer = httpx.request(self.command, url, headers=headers, content=body, trust_env=False, timeout=60)
            self.send_response(answer.status_code)
            for header in answer.headers.items():
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(answer.content)

        do_POST = do_GET

    with ThreadingHTTPServer(("127.0.0.1", 0), Proxy) as proxy:
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        link = home("Sarah", f"http://127.0.0.1:{proxy.server_port}/robot")
        page = visit(link, **PHONE)
        page.get_by_role("button", name="Tick off: marmalade").click()
        expect(page.locator("#lists")).not_to_contain_text("marmalade")
        proxy.shutdown()
    assert logged and link.partition("#")[2] not in "".join(logged)
    expect(page.get_by_role("alert")).to_have_text("The robot cannot be reached.")
    expect(page.locator("#headline")).to_be_empty()


def test_links_are_listed_without_their_keys_and_bad_input_is_named(cli, played, tmp_path):
    memory = shutil.copy(played / "day.db", tmp_path)
    key = cli("link", "add", "Sarah", "--memory", memory).stdout.strip().partition("#")[2]
    assert cli("link", "list", "--memory", memory, "--json").stdout == '{"person": "Sarah", "role": "carer"}\n'
    assert len(key) == 32 and not any(key.encode() in file.read_bytes() for file in tmp_path.iterdir())
    for arguments in (
        ("revoke", "Tom"),
        ("add", " "),
        ("add", "Tom", "--role", "boss"),
        ("add", "Tom", "--url", "robot"),
    ):
        result = cli("link", *arguments, "--memory", memory)
        assert (result.returncode, result.stderr[:7]) == (2, "error: ")
