// Keeps the page up to date, and runs its clock and tabs.

import { openForm } from "./form.js";
import { drawFloor, drawHouse } from "./house.js";
import { drawMemory, drawPeople } from "./memory.js";
import { $, dayAndClock, element, fill, get, offer, post, report, reporting, toMs, toTime, view } from "./page.js";
import { drawTalk } from "./talk.js";
import { drawToday } from "./today.js";

const POLL_MS = 400;
const PANEL_MS = 1200;
const HOUR_MS = 3_600_000;
const SKIP = { title: "Skip ahead", submit: "Skip", close: "Close", fields: [{ name: "due", label: "To" }] };
const MODES = { simulation: "Simulation", trace: "Saved trace", live: "Live", memory: "Memory file" };
const PANELS = { today: drawToday, memory: drawMemory, people: drawPeople, health: drawHealth };
const tabs = [...document.querySelectorAll("[role=tab]")];
let panel = "today";
// The past is played by the page. The present of a simulation is played by the server.
let isReplaying = false;
let isScrubbing = false;
let floorKey;

function drawHealth() {
  fill($("vitals"), view.state.vitals, (vitals) =>
    vitals.map(({ name, level, text }) =>
      element("li", "", element("div", "row spread", element("strong", "", name), element("span", `badge ${level}`, level)), element("div", "meta", text)),
    ),
  );
}

const isSteering = () => view.state.mode === "simulation" && !view.at;
const isPlaying = () => (isSteering() ? !view.state.controls.paused : isReplaying);

function drawControls(state) {
  const { mode, controls } = state;
  $("title").textContent = state.agents[0];
  $("mode").textContent = MODES[mode];
  $("confidences").hidden = !state.confidences;
  $("clock").textContent = `${dayAndClock(state.at)}${state.at.slice(16, 19)}`;
  $("agent-label").hidden = state.agents.length < 2;
  offer($("agent"), state.agents);
  $("transport").hidden = mode !== "simulation" && mode !== "trace";
  $("pause").textContent = isPlaying() ? "Pause" : "Play";
  $("latest").disabled = !view.at;
  $("move").hidden = mode !== "simulation";
  offer($("move-who"), controls.speakers);
  if (isSteering() && document.activeElement !== $("speed")) $("speed").value = controls.speed;
  $("skip").hidden = mode !== "simulation";
  // A simulation has no end, so the slider always reaches past the present and the last reminder.
  const ends = controls.until ? [toMs(controls.until), toMs(state.now) + HOUR_MS, toMs(view.lastDue ?? state.now) + HOUR_MS] : [toMs(state.now)];
  const spanS = (Math.max(...ends) - toMs(state.start)) / 1000;
  if (!isScrubbing) Object.assign($("scrub"), { max: spanS, value: (toMs(state.at) - toMs(state.start)) / 1000 });
  $("scrub").setAttribute("aria-valuetext", dayAndClock(state.at));
}

async function refresh() {
  const at = view.at;
  const state = await get("state");
  if (at !== view.at) return;
  if (floorKey !== state.start.slice(0, state.mode === "memory" ? 0 : 19)) {
    const floor = await get("floor");
    floorKey = state.start.slice(0, state.mode === "memory" ? 0 : 19);
    offer($("move-room"), [...Object.keys(floor.rooms), "away"]);
    drawFloor(floor);
  }
  view.state = state;
  drawControls(state);
  drawHouse(state);
  drawTalk(state);
}

function goTo(ms) {
  view.at = ms < toMs(view.state.now) ? toTime(ms) : null;
  isReplaying &&= view.at !== null;
}

async function repeat(work, pauseMs) {
  for (;;) {
    if (!document.hidden) await work().catch(report);
    await new Promise((resolve) => setTimeout(resolve, pauseMs));
  }
}

const drawPanel = async () => view.state && PANELS[panel]();

function chooseTab(chosen) {
  for (const tab of tabs) {
    tab.setAttribute("aria-selected", tab === chosen);
    tab.tabIndex = tab === chosen ? 0 : -1;
    $(tab.getAttribute("aria-controls")).hidden = tab !== chosen;
  }
  panel = chosen.getAttribute("aria-controls");
  chosen.focus();
  drawPanel().catch(report);
}

tabs.forEach((tab, index) => {
  tab.addEventListener("click", () => chooseTab(tab));
  tab.addEventListener("keydown", ({ key }) => {
    const step = { ArrowRight: 1, ArrowLeft: tabs.length - 1 }[key];
    if (step) chooseTab(tabs[(index + step) % tabs.length]);
  });
});

function on(id, type, handle) {
  $(id).addEventListener(
    type,
    reporting(async () => {
      await handle();
      await refresh();
    }),
  );
}

const scrubbedMs = () => toMs(view.state.start) + 1000 * $("scrub").value;
on("pause", "click", () => {
  if (isSteering()) return post("steer", { paused: isPlaying() });
  isReplaying = !isReplaying;
  view.at ??= view.state.start;
});
on("speed", "change", () => view.state.mode === "simulation" && post("steer", { speed: Number($("speed").value) }));
on("scrub", "input", () => {
  isScrubbing = true;
  goTo(scrubbedMs());
});
on("scrub", "change", () => {
  isScrubbing = false;
  return isSteering() && post("steer", { skip_to: toTime(scrubbedMs()) });
});
on("skip", "click", () => {
  goTo(Infinity);
  openForm(SKIP, { due: toTime(toMs(view.state.now) + HOUR_MS).slice(0, 16) }, ({ due }) => post("steer", { skip_to: due ?? "" }));
});
on("latest", "click", () => goTo(Infinity));
on("move", "submit", () => {
  goTo(Infinity);
  return post("steer", { person: $("move-who").value, room: $("move-room").value });
});
on("agent", "change", () => {
  view.agent = $("agent").value;
  return drawPanel();
});
new ResizeObserver(() => floorKey !== undefined && (drawFloor(), drawHouse(view.state))).observe($("stage"));

await refresh().catch(report);
repeat(drawPanel, PANEL_MS);
repeat(async () => {
  if (isReplaying && view.at) goTo(toMs(view.at) + POLL_MS * $("speed").value);
  await refresh();
}, POLL_MS);
