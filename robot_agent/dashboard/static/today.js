// Today's plan, the open reminders and messages, and the alerts and notices.

import { showEvidence } from "./evidence.js";
import { openForm } from "./form.js";
import { $, button, called, dayAndClock, element, fill, get, orElse, post, toMs, toTime, view } from "./page.js";

const DAY_MINUTES = 24 * 60;
const KINDS = { report: "news from the robot", "bad news": "news from the robot" };
let form;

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
  const { kind, sender, repeats, values } = commitment;
  const { to, due, what } = values;
  const meta = `${KINDS[kind] ?? kind} for ${called(to) ?? "anyone"}${sender && sender !== to ? `, from ${called(sender)}` : ""} · ${dayAndClock(due)} ${repeats && `· ${repeats}`}`;
  return element("li", "", element("div", "", what), element("div", "row meta", meta, button("link", "Edit", () => edit(values))));
}

function alertItem({ kind, text, time }) {
  const words = element("div", kind === "alert" ? "fault" : "", text || "Its words are not shown.");
  return element("li", "", words, element("div", "meta", `${kind.replace("_", " ")} · ${dayAndClock(time)}`));
}

export async function drawToday() {
  const today = await get("today");
  const { plan, commitments } = today;
  form = today.form;
  view.lastDue = commitments?.at(-1)?.values.due;
  const { at, alerts } = view.state;
  const steps = plan.map((step) => ({ ...step, isPast: step.start && toMs(step.start) + step.minutes * 60_000 < toMs(at) }));
  fill($("day"), [steps, minutesOf(at)], () => [
    ...steps.filter((step) => step.start).map((step) => mark(step.change ? "step change" : "step", minutesOf(step.start), "", step.minutes)),
    ...[3, 6, 9, 12, 15, 18, 21].map((hour) => mark("hour meta", hour * 60, String(hour))),
    mark("now", minutesOf(at)),
  ]);
  fill($("plan"), steps, () => orElse(steps.map(planItem), "There is no plan for today."));
  const none = commitments ? "None is open." : "They are in the memory file. Add --memory to see them.";
  fill($("commitments"), [commitments], () => orElse((commitments ?? []).map(commitmentItem), none));
  $("add-commitment").hidden = !commitments;
  $("alerts-part").hidden = !alerts.length;
  fill($("alerts"), alerts, () => alerts.map(alertItem));
}

async function send(route, body) {
  await post(route, body);
  await drawToday();
}

function edit(values) {
  const remove = button("danger", "Remove", async () => {
    $("form-dialog").close();
    await send("cancel", { id: values.id });
  });
  const title = values.id ? "Change" : form.title;
  openForm({ ...form, title, close: "Close" }, values, (typed) => send("commit", typed), values.id && remove);
}

$("add-commitment").addEventListener("click", () => form && edit({ due: toTime(toMs(view.state.now) + 3_600_000).slice(0, 16) }));
