import json
import logging
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from hypothesis import given
from hypothesis import strategies as st

from robot_agent.language.choice import open_model
from robot_agent.language.model import ModelError
from robot_agent.language.server_reply import read_completion
from robot_agent.language.settings import LanguageSettings

KEY = "key-for-tests"
CONTENT = {"room": "kitchen", "importance": 9, "urgent": True}
HANG = (None, b"", {})


def stream(text, finish="stop"):
    choices = [{"delta": {"content": char}} for char in text] + [{"delta": {}, "finish_reason": finish}]
    events = [*(json.dumps({"choices": [choice]}) for choice in choices), "[DONE]"]
    return 200, "".join(f"data: {event}\r\n\r\n" for event in events).encode(), {}


def refusal(status, **headers):
    return status, f"wrong key {KEY}".encode(), {name.replace("_", "-"): value for name, value in headers.items()}


GOOD = stream(json.dumps(CONTENT))
HALF = (200, GOOD[1][:300], {})
DROPPED = (200, GOOD[1][:300], {"Content-Length": "9999"})


class ScriptedHandler(BaseHTTPRequestHandler):
    def do_POST(self):
        payload = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.seen.append({"path": self.path, "key": self.headers["Authorization"], **payload})
        status, body, headers = self._response(payload)
        if status is None:
            self.rfile.read(1)
            self.server.hung_up.set()
            return
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def _response(self, payload):
        response = self.server.script[min(len(self.server.seen), len(self.server.script)) - 1]
        return response(payload) if callable(response) else response

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    """Plays its `script` of responses, and repeats the last."""
    monkeypatch.setenv("ROBOT_AGENT_API_KEY", KEY)
    monkeypatch.setattr("robot_agent.language.server._RETRY_PAUSES_S", (0.01, 0.01))
    with ThreadingHTTPServer(("127.0.0.1", 0), ScriptedHandler) as server:
        server.seen, server.hung_up = [], threading.Event()
        server.model = open_model(f"http://127.0.0.1:{server.server_port}", LanguageSettings(server_model="big"), 3)
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


@pytest.mark.parametrize(
    "script",
    [
        [refusal(429, retry_after="0.05"), refusal(500), GOOD],
        [HALF, DROPPED, GOOD],
        [stream(f"Sure!\n```json\n{json.dumps(CONTENT)}\n```")],
        [(200, json.dumps({"choices": [{"message": {"content": json.dumps(CONTENT)}}]}).encode(), {})],
    ],
)
def test_passing_faults_are_overcome(server, request_for, script):
    server.script = script
    assert server.model.complete(request_for(), lambda: False).content == CONTENT
    sent = [(seen["path"], seen["key"], seen["model"]) for seen in server.seen]
    assert sent == [("/v1/chat/completions", f"Bearer {KEY}", "big")] * len(script)


@pytest.mark.parametrize(
    ("response", "reason", "tries"),
    [
        (refusal(500), "500", 3),
        (refusal(429, retry_after="3600"), "429", 1),
        (refusal(401), "ROBOT_AGENT_API_KEY", 1),
        (refusal(307, location="/elsewhere"), "307", 1),
        (refusal(400), "400", 3),
        (HALF, "not a chat completion", 3),
        ((200, GOOD[1].rsplit(b"data:", 2)[0], {}), "broke off", 3),
        ((200, b"<html>", {}), "not a chat completion", 1),
        ((200, b" " * 4_000_001, {}), "too long", 1),
        (stream("I am a teapot"), "not JSON", 1),
        (stream('{"room":"\\ud800"}'), "not JSON", 1),
        (stream(json.dumps({**CONTENT, "room": "moon"})), "does not fit", 1),
        (stream('{"room":', finish="length"), "token cap", 1),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_lasting_faults_fail_without_leaking(server, request_for, caplog, response, reason, tries):
    caplog.set_level(logging.DEBUG)
    server.script = [response]
    with pytest.raises(ModelError, match=reason) as failure:
        server.model.complete(request_for(), lambda: False)
    assert len(server.seen) == tries
    assert KEY not in str(failure.value) + caplog.text and "Smoke" not in caplog.text


def test_missing_schema_support_is_learnt_once(server, request_for):
    server.script = [refusal(400), refusal(422), GOOD]
    for _ in range(2):
        assert server.model.complete(request_for(), lambda: False).content == CONTENT
    formats = [seen.get("response_format", {}).get("type") for seen in server.seen]
    assert formats == ["json_schema", "json_object", None, None]
    assert '"living room"' in server.seen[-1]["messages"][1]["content"]


THOUGHT = "<think>Is it {kitchen}, or " + "perhaps " * 60 + "not?</think>\n"


def within_cap(text, cap):
    return stream(text[: 4 * cap], "length" if len(text) > 4 * cap else "stop")


def complaint(message):
    return 400, json.dumps({"error": {"message": message}}).encode(), {}


def ollama(sent):
    return within_cap(THOUGHT * (sent.get("reasoning_effort") != "none") + json.dumps(CONTENT), sent["max_tokens"])


def vllm(sent):
    if sent.get("reasoning_effort") not in (None, "low", "medium", "high"):
        return complaint("('body', 'reasoning_effort'): Input should be 'low', 'medium' or 'high'")
    thinks = sent.get("chat_template_kwargs", {}).get("enable_thinking", True)
    return within_cap(THOUGHT * thinks + json.dumps(CONTENT), sent["max_tokens"])


def always_thinking(sent):
    return within_cap(THOUGHT + json.dumps(CONTENT), sent["max_tokens"])


def openai_reasoning(sent):
    if "chat_template_kwargs" in sent:
        return complaint("Unknown parameter: 'chat_template_kwargs'.")
    if "max_tokens" in sent:
        return complaint("Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.")
    if "temperature" in sent:
        return complaint("Unsupported value: 'temperature' does not support 0 with this model.")
    if sent.get("reasoning_effort") in ("none", "minimal"):
        return complaint("Unsupported value: 'reasoning_effort' does not support that with this model.")
    return GOOD if sent["max_completion_tokens"] > 500 else stream("", "length")


def openai_plain(sent):
    unknown = [field for field in ("reasoning_effort", "chat_template_kwargs") if field in sent]
    return complaint(f"Unrecognized request arguments supplied: {', '.join(unknown)}") if unknown else GOOD


@pytest.mark.parametrize("behaviour", [ollama, vllm, always_thinking, openai_reasoning, openai_plain])
def test_each_servers_way_with_thinking_is_learnt_once(server, request_for, behaviour):
    server.script, request = [behaviour], request_for()
    assert server.model.complete(request, lambda: False).content == CONTENT
    server.seen.clear()
    assert server.model.complete(request, lambda: False).content == CONTENT
    (sent,) = server.seen
    assert sent["response_format"]["type"] == "json_schema"
    assert (sent.get("max_tokens") == request.max_tokens) == (behaviour in (ollama, vllm, openai_plain))


@pytest.mark.parametrize("opening", ["<think>{a}</think>", "so {a}, then</think>\n", ""])
def test_thoughts_are_no_part_of_the_answer(opening):
    answer = json.dumps({"text": "he typed </think>"})
    assert read_completion(stream(opening + answer)[1]).text.strip() == answer


def test_a_silent_server_is_hung_up_on(server, request_for):
    server.script = [HANG]
    with pytest.raises(ModelError, match="cancelled"):
        server.model.complete(request_for(), lambda: bool(server.seen))
    assert server.hung_up.wait(10)
    with pytest.raises(ModelError, match="deadline"):
        server.model.complete(request_for(deadline_s=0.2), lambda: False)


@given(st.integers(0, len(GOOD[1])), st.binary(max_size=8))
def test_a_cut_stream_gives_the_whole_text_or_an_error(length, noise):
    try:
        text = read_completion(GOOD[1][:length] + noise).text
    except ModelError:
        return
    assert text in (json.dumps(CONTENT), "")
