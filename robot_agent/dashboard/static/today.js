// Today's plan, the open commitments and the alerts and notices.

import { showEvidence } from "./evidence.js";
import { $, button, dayAndClock, element, fill, get, offer, orElse, post, toMs, toTime, view } from "./page.js";

const DAY_MINUTES = 24 * 60;
let editing = null;

const minutesOf = (time) => Number(time.slice(11, 13)) * 60 + Number(time.slice(14, 16));

function mark(className, minutes, text, lasting) {
  const made = element("span", className, text);
  made.style.left = `${(100 * minutes) / DAY_MINUTES}%`;
  if (lasting) made.style.width = `${(100 * Math.min(lasting, DAY_MINUTES - minutes)) / DAY_MINUTES}%`;
  return made;
}

function planItem(step) {
  const causes = step.because.map((cause) =>
    element("div", "meta", `Because of: ${cause.speaker ? `${cause.speaker}, ` : ""}“${cause.text}” `, button("link", "Evidence", () => showEvidence(step.id))),
  );
  return element("li", step.isPast ? "past" : "", step.change && element("span", "badge warning", "changed"), ` ${step.text}`, ...causes);
}

function commitmentItem(commitment) {
  const { kind, to, sender, due, repeats, what } = commitment;
  const meta = `${kind} for ${to ?? "anyone"}${sender && sender !== to ? `, from ${sender}` : ""} · ${dayAndClock(due)} ${repeats && `· ${repeats}`}`;
  return element("li", "", element("div", "", what), element("div", "row meta", meta, button("link", "Edit", () => edit(commitment))));
}

function alertItem({ kind, text, time }) {
  const words = element("div", kind === "alert" ? "fault" : "", text || "Its words are not shown.");
  return element("li", "", words, element("div", "meta", `${kind.replace("_", " ")} · ${dayAndClock(time)}`));
}

export async function drawToday() {
  const { plan, commitments, people } = await get("today");
  const { at, alerts } = view.state;
  const steps = plan.map((step) => ({ ...step, isPast: step.start && toMs(step.start) + step.minutes * 60_000 < toMs(at) }));
  fill($("day"), [steps, minutesOf(at)], () => [
    ...steps.filter((step) => step.start).map((step) => mark(step.change ? "step change" : "step", minutesOf(step.start), "", step.minutes)),
    ...[3, 6, 9, 12, 15, 18, 21].map((hour) => mark("hour meta", hour * 60, String(hour))),
    mark("now", minutesOf(at)),
  ]);
  fill($("plan"), steps, () => orElse(steps.map(planItem), "There is no plan for today."));
  const none = commitments ? "None is open." : "Commitments are in the memory file. Add --memory to see them.";
  fill($("commitments"), [commitments], () => orElse((commitments ?? []).map(commitmentItem), none));
  $("add-commitment").hidden = !commitments;
  if (!$("commitment").open) offer($("commitment-to"), people);
  $("alerts-part").hidden = !alerts.length;
  fill($("alerts"), alerts, () => alerts.map(alertItem));
}

function edit(commitment) {
  editing = commitment;
  if (commitment?.to) $("commitment-to").value = commitment.to;
  $("commitment-what").value = commitment?.what ?? "";
  $("commitment-due").value = (commitment?.due ?? toTime(toMs(view.state.now) + 3_600_000)).slice(0, 16);
  $("commitment-problem").textContent = "";
  $("commitment-cancel").hidden = !commitment;
  $("commitment").showModal();
}

async function send(route, body) {
  try {
    await post(route, body);
    $("commitment").close();
    await drawToday();
  } catch (error) {
    $("commitment-problem").textContent = error.message;
  }
}

$("add-commitment").addEventListener("click", () => edit(null));
$("commitment-close").addEventListener("click", () => $("commitment").close());
$("commitment-cancel").addEventListener("click", () => send("cancel", { id: editing.id }));
$("commitment-form").addEventListener("submit", (event) => {
  event.preventDefault();
  send("commit", { id: editing?.id, to: $("commitment-to").value, what: $("commitment-what").value, due: $("commitment-due").value });
});
