// A memory as the page lists it, and the dialog that shows what a memory or a spoken line rests on.

import { $, button, called, dayAndClock, element, get } from "./page.js";

export function memoryItem(memory, withLink = true) {
  const origin = [memory.speaker && `from ${called(memory.speaker, "this page")}`, memory.room && `in the ${memory.room}`];
  const meta = [dayAndClock(memory.time), ...origin, `importance ${memory.importance}`].filter(Boolean).join(" · ");
  const isConfided = ["owner", "nobody"].includes(memory.visibility);
  return element(
    "li",
    "",
    element("div", memory.outdated ? "outdated" : "", memory.text),
    element(
      "div",
      "row meta",
      memory.kind !== "observation" && element("span", `badge ${memory.kind}`, memory.kind === "plan" ? "plan" : "worked out"),
      isConfided && element("span", "badge warning", "confidence"),
      meta,
      withLink && memory.evidence.length > 0 && button("link", "Evidence", () => showEvidence(memory.id)),
    ),
    memory.parts && scoreParts(memory),
  );
}

function scoreParts({ score, parts }) {
  const counted = Object.entries(parts).filter(([, value]) => Math.abs(value) >= 0.005);
  const cells = counted.flatMap(([name, value]) => {
    const bar = element("span", "bar");
    bar.style.width = `${Math.min(100, Math.max(0, value) * 150)}%`;
    return [element("span", "", name), bar, element("span", "", value.toFixed(2))];
  });
  return element("details", "meta", element("summary", "", `Score ${score.toFixed(2)}`), element("div", "parts", ...cells));
}

function tree(memories) {
  const items = memories.map((memory) => {
    const item = memoryItem(memory, false);
    if (memory.rests_on.length) item.append(tree(memory.rests_on));
    return item;
  });
  return element("ul", "tree", ...items);
}

function open(title, ...content) {
  $("evidence-title").textContent = title;
  $("evidence-body").replaceChildren(...content.filter(Boolean));
  if (!$("evidence").open) $("evidence").showModal();
}

export async function showEvidence(id) {
  open("What this rests on", tree(await get("tree", { id })));
}

export async function showWhy(id) {
  const { line, asked, evidence } = await get("why", { id });
  const cause = asked ? `In answer to ${called(asked.speaker) ?? "someone"}: “${asked.text}”` : "It answers nothing that was said just before.";
  const isRetold = evidence.length > 0;
  open(
    `Why ${line.speaker} said this`,
    element("blockquote", "", line.text),
    element("p", "", cause),
    element("p", "quiet", isRetold ? "It rests on these memories:" : "It cites no memory."),
    isRetold && tree(evidence),
  );
}
