"""The public corpora, with their labels put in terms of our intents. Whatever is not listed is out of scope."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from training.examples import UNKNOWN, Examples, Label, Part, Piece, Utterance

CORPORA = Path(__file__).resolve().parents[2] / "shared" / "data" / "training"
_IDLE = "other/other.knowledge/ask/chat"
_BEYOND = "other/other.knowledge"
_EDITS = "list.add/list.remove/list.tick/list.clear"
_SETTINGS = "device.set/device.up/device.down"
_OFF, _ON = "device.off/device.unlock/manipulate.close", "device.on/device.lock/manipulate.open"
_INTENTS = {
    "clinc150": {
        "remind.timer untagged": "timer",
        "remind* untagged": "alarm reminder_update",
        "agenda untagged": "reminder calendar",
        "agenda/ask untagged": "meeting_schedule",
        "remind/cancel/change untagged": "calendar_update",
        "relay/relay.question/relay.greeting untagged": "text",
        "stop/cancel/chat.never_mind untagged": "cancel",
        "find/ask untagged": "find_phone",
        "chat.louder/chat.quieter/other": "change_volume whisper_mode",
        "chat.faster/chat.slower": "change_speed",
        "chat.introduce/other untagged": "change_user_name",
        "chat.again": "repeat",
        "chat.yes": "yes",
        "chat.no": "no",
        "chat.maybe": "maybe",
        "chat.thanks": "thank_you",
        "chat.bye/chat.night": "goodbye",
        "chat.hello/chat.how": "greeting",
        "ask.time/other": "time",
        "ask.date/tool.calculate.days untagged": "date",
        "ask.self": "what_can_i_ask_you what_is_your_name",
        "ask.self/chat": "are_you_a_bot who_made_you who_do_you_work_for where_are_you_from how_old_are_you",
        "chat": "do_you_have_pets what_are_your_hobbies meaning_of_life",
        "chat.joke": "tell_joke",
        "other.knowledge": "definition fun_fact",
        "other/ask/chat/inform": "report_lost_card damaged_card lost_luggage report_fraud card_declined",
        f"{_EDITS} untagged": "shopping_list_update",
        f"{_EDITS}/remind/cancel untagged": "todo_list_update",
        "tool.list untagged": "shopping_list todo_list",
        "tool.calculate": "calculator measurement_conversion",
        "tool.spell untagged": "spelling",
        "tool.weather untagged": "weather",
        f"{_ON}/{_OFF}/{_SETTINGS}/tool.device untagged": "smart_home",
        "": "schedule_meeting share_location travel_notification next_holiday order",
    },
    "hwu64": {
        "remind* untagged": "alarm_set",
        "remind untagged": "calendar_set",
        "agenda untagged": "alarm_query calendar_query",
        "cancel untagged": "alarm_remove calendar_remove",
        "chat.louder/other": "audio_volume_up",
        "chat.quieter/other": "audio_volume_down",
        "ask.time/ask.date/other/tool.calculate.days untagged": "datetime_query",
        "chat/chat.yes/chat.thanks": "general_affirm general_praise",
        "chat/chat.no": "general_negate",
        "chat/chat.maybe/chat.never_mind": "general_dontcare",
        "chat/chat.again": "general_explain general_confirm",
        "chat.again": "general_repeat",
        "chat.joke": "general_joke",
        "other.knowledge": "qa_factoid qa_definition",
        "other/chat.game": "play_game",
        "other/other.knowledge/ask/chat/inform": "general_quirky music_likeness",
        "manipulate/device.on untagged": "iot_cleaning iot_coffee",
        "device.on untagged": "iot_hue_lighton iot_wemo_on",
        "device.off untagged": "iot_hue_lightoff iot_wemo_off",
        f"{_SETTINGS}/device.on untagged": "iot_hue_lightchange iot_hue_lightup",
        "device.down/device.set untagged": "iot_hue_lightdim",
        "list.add/list.create untagged": "lists_createoradd",
        "list.remove/list.tick/list.clear untagged": "lists_remove",
        "tool.list untagged": "lists_query",
        "tool.calculate": "qa_maths",
        "tool.weather untagged": "weather_query",
        "other/relay/relay.question untagged": "email_sendemail",
        "": "general_commandstop audio_volume_mute",
    },
    "home_assistant": {
        "remind.timer untagged": "HassStartTimer",
        "agenda untagged": "HassTimerStatus",
        "cancel untagged": "HassCancelTimer HassCancelAllTimers",
        "change.later untagged": "HassIncreaseTimer",
        "change.sooner untagged": "HassDecreaseTimer",
        "change.pause untagged": "HassPauseTimer",
        "change.resume untagged": "HassUnpauseTimer",
        "tool.device untagged": "HassGetState HassClimateGetTemperature",
        f"{_OFF} untagged": "HassTurnOff",
        f"{_ON} untagged": "HassTurnOn",
        f"{_SETTINGS} untagged": "HassLightSet HassFanSetSpeed HassClimateSetTemperature HassSetPosition",
        "manipulate/device.on untagged": "HassVacuumCleanArea HassVacuumStart",
        "list.add untagged": "HassListAddItem HassShoppingListAddItem",
        "list.remove/list.tick untagged": "HassListCompleteItem HassListRemoveItem HassShoppingListCompleteItem",
        "tool.weather untagged": "HassGetWeather",
        "": "HassBroadcast HassNevermind HassRespond HassGetCurrentDate HassGetCurrentTime HassSetVolumeRelative"
        " HassLawnMowerDock HassVacuumReturnToBase",
    },
}
DIARY = {"remind", "agenda", "cancel"}
_HWU_SPAN = re.compile(r"\[(\w+) : ([^\]]*)\]")
_HWU_TAGS = {"date": "when", "time": "when", "timeofday": "when", "general_frequency": "when", "event_name": "what"}


def read_corpora(folder: Path, examples: Examples, language: str = "en") -> tuple[list[Utterance], list[Utterance]]:
    """The lines in scope, and those out of it. Labels under "" cut across our intents, and are left out."""
    in_scope: list[Utterance] = []
    out_of_scope: list[Utterance] = []
    for name, table in _INTENTS.items():
        corpus = f"{name}_{language}" if name == "home_assistant" else name
        if (language != "en" and corpus == name) or not (folder / f"{corpus}.jsonl").is_file():
            continue
        ours = {theirs: label for label, names in table.items() for theirs in names.split()}
        labels = {words: examples.label(words) for words in (*table, _IDLE, _BEYOND) if words}
        for row in map(json.loads, (folder / f"{corpus}.jsonl").read_text(encoding="utf-8").splitlines()):
            # A question about the world may be asked of memory just as well.
            is_asked = row["text"].startswith(("wh", "how", "is ", "do ", "did ", "am ", "i ", "my "))
            idle = _IDLE if is_asked else _BEYOND
            if words := ours.get(row["label"], idle):
                part = Part(labels[words], tuple(_pieces(row, labels[words])))
                (in_scope if row["label"] in ours else out_of_scope).append((part,))
    return in_scope, out_of_scope


def _pieces(row: dict[str, str], label: Label) -> Iterator[Piece]:
    """HWU64 marks the core of a span, so the words around it stay unknown."""
    if label.is_tagged or not isinstance(row.get("slots"), str) or not label.acts <= DIARY:
        yield row["text"], "" if label.is_tagged else UNKNOWN
        return
    cut = _HWU_SPAN.split(row["slots"])
    yield cut[0], UNKNOWN
    for theirs, words, after in zip(cut[1::3], cut[2::3], cut[3::3], strict=True):
        yield words, _HWU_TAGS.get(theirs, UNKNOWN)
        yield after, UNKNOWN
