"""Kills a sender of alerts again and again, then lets one finish: killing.py FILE KILLS URL...

It prints each text whose step was committed. It runs as a process of its own, which has no threads and so can fork.
"""

import os
import random
import signal
import sys
import threading
import time
from datetime import datetime, timezone
from pathlib import Path

from robot_agent.home.layout import load_home
from robot_agent.locales.en.language import english
from robot_agent.messages import Outcome, Receipt, Status, WayOut
from robot_agent.mind.faculties.alerts import Alerts
from robot_agent.mind.faculties.clock import Clock
from robot_agent.mind.faculties.outbox import Outbox
from robot_agent.smart_home.channel import Channel, Envelope
from robot_agent.smart_home.post import Post
from robot_agent.smart_home.webhook import webhook
from robot_agent.store.database import Store

HOME, LANGUAGE = load_home("cottage"), english()
ALERTS_A_LIFE = 2


def carry(courier):
    while True:
        courier.work(is_urgent=True, is_agent_alive=False)


def live(path, channels, texts, acknowledge):
    """Raises `texts`, one a step, and returns once nothing waits."""
    store, outbox, under_way = Store(path, create=True), Outbox(), []
    alerts = Alerts(store, outbox, Clock(HOME, outbox), LANGUAGE)
    post = Post(channels, heartbeat_s=0)
    for courier in post.couriers.values():
        threading.Thread(target=carry, args=(courier,), daemon=True).start()
    while texts or store.query("SELECT 1 FROM items WHERE type = 'outgoing'"):
        outbox.begin(datetime.now(timezone.utc))
        with store.transaction():
            for action in list(under_way):
                envelope = Envelope(action.kind, action.text, action.message_id, action.raised_at)
                standing = post.offer(envelope, str(action.id), action.taken_by, action.only_to)
                if not standing.trying:
                    under_way.remove(action)
                    status = Status.DONE if standing.taken_by else Status.FAILED
                    alerts.receive(Outcome(action.id, status, receipt=Receipt(standing.taken_by, not standing.lacking)))
                    alerts.way_changed(WayOut(is_open=True))  # Spares the pause before a retry.
            if texts:
                alerts.send(texts[0])
            alerts.give_up_late()
            alerts.dispatch()
        if texts:
            os.write(acknowledge, f"{texts.pop(0)}\n".encode())
        under_way += outbox.actions
        time.sleep(0.005)


def main(path, kills, urls):
    chance, channels = random.Random(0), [Channel(url, webhook(url).send) for url in urls]
    for life in range(kills):
        reading, writing = os.pipe()
        if not (sender := os.fork()):
            live(path, channels, [f"alert {life:03}.{number}" for number in range(ALERTS_A_LIFE)], writing)
            signal.pause()
        os.close(writing)
        with os.fdopen(reading) as pipe:
            # Most kills wait for the first alert, so that a slow machine is tested too. The rest hit the opening.
            first = pipe.readline() if life % 5 else ""
            time.sleep(chance.uniform(0, 0.2))
            os.kill(sender, signal.SIGKILL)
            assert os.WIFSIGNALED(os.waitpid(sender, 0)[1])
            print(first + pipe.read(), end="", flush=True)
    live(path, channels, [], None)


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]), sys.argv[3:])
