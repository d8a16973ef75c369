"""`see --ask`, with the real model and with a server on loopback."""

import base64
import io
import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from PIL import Image, ImageDraw

from robot_agent.locales.en.language import english


@pytest.fixture
def ask(cli, shared):
    def run(question, *arguments):
        result = cli("see", *arguments, "--ask", question, "--json", env={"ROBOT_AGENT_MODELS": str(shared / "models")})
        assert result.returncode == 0, result.stderr
        return [json.loads(line) for line in result.stdout.splitlines()]

    return run


def label(path, text):
    picture = Image.new("RGB", (640, 480), "white")
    ImageDraw.Draw(picture).multiline_text((40, 140), text, fill="black", font_size=64)
    picture.save(path)
    return path


@pytest.mark.language_model
def test_it_answers_from_a_photo_and_declines_in_the_dark(ask, shared, tmp_path):
    Image.new("RGB", (640, 480), (3, 3, 3)).save(tmp_path / "dark.png")
    seen, dark = ask(
        "What animal is this? <end_of_utterance>", shared / "data/photos/000000000285.jpg", tmp_path / "dark.png"
    )
    assert "bear" in seen["answer"].lower() and not seen["declined"]
    assert dark["declined"]


@pytest.mark.language_model
def test_it_reads_a_note_but_not_a_dose(ask, tmp_path):
    files = label(tmp_path / "note.png", "Back at six"), label(tmp_path / "dose.png", "Take 2 tablets\nevery 4 hours")
    note, dose = ask("What does this say?", *files)
    assert "back at six" in note["answer"].lower()
    assert dose["declined"] and not any(map(str.isdigit, dose["answer"]))


def test_a_leading_question_is_put_both_ways():
    unleading = english().grammar.unleading
    assert unleading("Is the door shut?") == ("Is the door open or closed?", "Is the door closed or open?")
    assert unleading("is the lid down or up") == ("is the lid up or down?", "is the lid down or up?")
    assert unleading("What am I holding?") == ("What am I holding?",)


@pytest.mark.parametrize("can_tell", [True, False])
def test_a_server_that_the_profile_names_gets_the_picture(ask, tmp_path, can_tell):
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            asked.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            content = json.dumps({"can_tell": can_tell, "answer": "A note."})
            self.send_response(200)
            self.end_headers()
            self.wfile.write(json.dumps({"choices": [{"message": {"content": content}}]}).encode())

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.handle_request, daemon=True).start()
        (tmp_path / "profile.yaml").write_text(
            f"vision: {{sight: 'http://127.0.0.1:{server.server_port}', sight_model: eye}}"
        )
        (reply,) = ask("What is this?", label(tmp_path / "note.png", "Hello"), "--profile", tmp_path / "profile.yaml")
    assert (reply["answer"].startswith("A note."), reply["declined"]) == (can_tell, not can_tell)
    picture, question = asked[0]["messages"][1]["content"]
    sent = Image.open(io.BytesIO(base64.b64decode(picture["image_url"]["url"].partition(",")[2])))
    assert (sent.size, asked[0]["model"]) == ((640, 480), "eye") and question["text"].startswith("What is this?")


@pytest.mark.parametrize(
    ("question", "sight", "problem"), [(" ", "embedded", "--ask"), ("What is it?", "none", "vision.sight")]
)
def test_bad_input_is_named(cli, tmp_path, question, sight, problem):
    (tmp_path / "profile.yaml").write_text(f"vision: {{sight: {sight}}}")
    result = cli("see", label(tmp_path / "a.png", "Hello"), "--ask", question, "--profile", tmp_path / "profile.yaml")
    assert result.returncode == 2 and result.stderr.startswith(f"error: {problem}")
