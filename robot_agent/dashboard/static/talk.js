// What was said, and the form for saying more.

import { showWhy } from "./evidence.js";
import { $, address, button, called, clock, element, offer, orElse, post, reporting, view } from "./page.js";

const items = new Map();
const voice = new Audio();
let newest = null;

function lineItem(line) {
  const who = `${called(line.speaker, "You") ?? "Someone"}${line.to ? ` to ${called(line.to)}` : ""} · ${clock(line.time)}`;
  let words = element("span", "words", line.text);
  if (line.hidden) words = element("span", "words withheld", `(${line.hidden})`);
  else if (line.by_agent) words = Object.assign(button("words", line.text, () => showWhy(line.number)), { title: "Show why" });
  return element("li", line.by_robot ? "robot" : "", element("div", "meta", who), words);
}

export function drawTalk({ talk, controls }) {
  const list = $("talk");
  const wasAtEnd = list.scrollHeight - list.scrollTop - list.clientHeight < 40;
  // Lines keep their elements, so that focus stays put and a screen reader reads out only what is new.
  const wanted = new Map(talk.map((line) => [JSON.stringify(line), line]));
  for (const key of items.keys()) if (!wanted.has(key)) items.delete(key);
  for (const [key, line] of wanted) if (!items.has(key)) items.set(key, lineItem(line));
  const children = orElse([...wanted.keys()].map((key) => items.get(key)), "Nothing has been said yet.");
  for (const child of [...list.children]) if (!children.includes(child)) child.remove();
  children.forEach((child, index) => list.children[index] === child || list.insertBefore(child, list.children[index]));
  if (wasAtEnd) list.scrollTop = list.scrollHeight;

  const last = talk.findLast((line) => line.by_robot && line.text)?.number ?? 0;
  if (newest !== null && last > newest && $("aloud").checked) {
    voice.src = address("speech", { id: last });
    voice.play().catch(() => {}); // The next reply may cut it short.
  }
  newest = last;
  $("say").hidden = !controls.speakers.length;
  offer($("say-as"), controls.speakers);
}

$("say").addEventListener(
  "submit",
  reporting(async () => {
    const text = $("say-text").value;
    $("say-text").value = $("say-problem").textContent = "";
    await post("say", { name: $("say-as").value, text, agent: view.agent || null }).catch((error) => {
      $("say-text").value ||= text;
      $("say-problem").textContent = error.message;
    });
    view.at = null;
    $("talk").scrollTop = $("talk").scrollHeight;
  }),
);
$("aloud").addEventListener("change", () => voice.pause());
