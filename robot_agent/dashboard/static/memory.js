// The memory stream, and what is known of each person.

import { memoryItem } from "./evidence.js";
import { $, address, element, fill, get, offer, orElse, post, reporting, view } from "./page.js";

let listing = { memories: [], before: null };
// A search, or a look further back, stays on the page until the next is asked for.
let heldFor = null;
let requests = 0;

async function list(query, before) {
  const number = ++requests;
  heldFor = query || before ? view.agent : null;
  const page = await get("memories", { query, kind: $("kind").value, id: before });
  if (number !== requests) return;
  listing = { ...page, memories: [...(before ? listing.memories : []), ...page.memories] };
  fill($("memories"), [listing.memories, query], ([memories]) => orElse(memories.map((memory) => memoryItem(memory)), query ? "Nothing found." : "Nothing is there."));
  $("older").hidden = !listing.before;
}

export async function drawMemory() {
  if (heldFor !== view.agent) await list("");
}

export async function drawPeople() {
  const asked = $("person").value;
  const known = await get("people", { name: asked });
  if (asked !== $("person").value) return;
  offer($("person"), known.names);
  $("export").href = address("export", { name: known.name });
  $("export").download = `${known.name}.jsonl`;
  $("export").hidden = !known.name;
  $("forget").hidden = !known.name || !known.can_forget;
  const parts = { "Last seen": known.seen, "What it has worked out": known.insights, "What they have said": known.said };
  fill($("portrait"), parts, () =>
    Object.entries(parts).flatMap(([title, memories]) => [
      element("h2", "", title),
      element("ul", "list", ...orElse(memories.map((memory) => memoryItem(memory)), "Nothing.")),
    ]),
  );
}

const search = reporting(() => list($("query").value.trim()));
$("search").addEventListener("submit", search);
$("kind").addEventListener("change", search);
$("query").addEventListener("input", () => $("query").value || search());
$("older").addEventListener("click", reporting(() => list("", listing.before)));
$("person").addEventListener("change", reporting(drawPeople));
$("forget").addEventListener("click", () => {
  Object.assign($("forgetting"), { returnValue: "", person: $("person").value });
  $("forgetting-title").textContent = `Forget ${$("person").value}?`;
  $("forgetting").showModal();
});
$("forgetting").addEventListener(
  "close",
  reporting(async () => {
    if ($("forgetting").returnValue !== "forget") return;
    await post("forget", { name: $("forgetting").person });
    await Promise.all([drawPeople(), list("")]);
  }),
);
