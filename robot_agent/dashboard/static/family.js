// The family's page. The server words it, and this draws it. The key is after the # of the link.

import { $, element, fill, request } from "./dom.js";
import { openForm } from "./form.js";

const POLL_MS = 3000;
const sections = new Map();
let page;
let isPreview = false;
let requests = 0;

const ask = (route, body) => request(`api/${route}`, body, { Authorization: `Bearer ${encodeURIComponent(location.hash.slice(1))}` });

function report(error) {
  $("problem").textContent = error.status ? error.message : (page?.unreachable ?? error.message);
  $("problem").hidden = false;
}

async function send(route, body) {
  $("done").textContent = "";
  await ask(route, body);
  await refresh();
  $("done").textContent = page.words.saved;
}

function press({ label, values, route, asks }) {
  const { close, yes } = page.words;
  if (asks) return openForm({ title: asks, submit: yes, close }, {}, () => send(route, values));
  if (route) return send(route, values).catch(report);
  const form = page.forms[values.form];
  openForm({ ...form, close, title: values.id ? label : form.title }, values, (typed) => send("save", typed));
}

function buttons(described, about) {
  const made = described.map((each) => {
    const button = Object.assign(element("button", "", each.label), { type: "button", onclick: () => press(each) });
    if (about) button.setAttribute("aria-label", `${each.label}: ${about}`);
    return button;
  });
  return element("div", "buttons", ...made);
}

const words = ({ text, detail }) => element("div", "", element("p", "", text), detail && element("p", "detail", detail));

function drawSection(section) {
  const { name, title, rows, empty } = section;
  if (!sections.has(name)) sections.set(name, Object.assign(element("section"), { id: name, tabIndex: -1 }));
  const card = sections.get(name);
  const hadFocus = card.contains(document.activeElement);
  card.setAttribute("aria-label", title);
  fill(card, section, () => [
    element("h2", "", title),
    rows.length ? element("ul", "", ...rows.map((row) => element("li", row.tone, words(row), buttons(row.buttons, row.text)))) : element("p", "detail", empty),
    buttons(section.buttons),
  ]);
  if (hadFocus && !card.contains(document.activeElement)) card.focus();
  return card;
}

function draw() {
  document.documentElement.lang = page.language ?? document.documentElement.lang;
  document.title = $("title").textContent = page.title;
  $("greeting").textContent = page.greeting;
  Object.assign($("switch"), { textContent: page.switch, hidden: !page.switch });
  fill($("headline"), page.headline, (headline) => (headline ? [element("div", `banner ${headline.tone}`, words(headline))] : []));
  const cards = page.sections.map(drawSection);
  fill($("sections"), page.sections.map(({ name }) => name), () => cards);
}

async function refresh() {
  const number = ++requests;
  try {
    const fresh = await ask(isPreview ? "page?carers" : "page");
    if (number !== requests) return;
    page = fresh;
    $("problem").hidden = true;
  } catch (error) {
    report(error);
    // Old news must not go on reassuring, and a link that is revoked must show nothing.
    const isRevoked = error.status === 401;
    if (isRevoked) $("form-dialog").close();
    page = { ...(isRevoked || !page ? { title: "Home", greeting: "", switch: "", sections: [] } : page), headline: null };
  }
  draw();
}

$("switch").addEventListener("click", () => {
  isPreview = !isPreview;
  refresh();
});
addEventListener("hashchange", refresh);
document.addEventListener("visibilitychange", () => document.hidden || refresh());
for (;;) {
  if (!document.hidden) await refresh();
  await new Promise((resolve) => setTimeout(resolve, POLL_MS));
}
