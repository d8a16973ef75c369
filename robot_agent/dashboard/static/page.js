// What the other modules share. Words reach the page only as text nodes, never as markup.

export const $ = (id) => document.getElementById(id);

// The mind that is shown, and the past time at which, or null for the latest.
export const view = { agent: "", at: null, state: null };

export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children.filter((child) => child));
  return made;
}

export function button(className, text, onPress) {
  const made = element("button", className, text);
  made.type = "button";
  made.addEventListener("click", reporting(onPress));
  return made;
}

// Redraws only on a change, so that focus and scrolling are left alone.
const drawn = new WeakMap();
export function fill(container, data, draw) {
  const key = JSON.stringify(data);
  if (drawn.get(container) === key) return;
  drawn.set(container, key);
  container.replaceChildren(...draw(data));
}

export function offer(select, names) {
  const chosen = select.value;
  fill(select, names, () => names.map((name) => new Option(name, name, false, name === chosen)));
}

export const orElse = (items, text) => (items.length ? items : [element("li", "quiet", text)]);

export function address(route, query = {}) {
  const given = Object.entries({ agent: view.agent, at: view.at, ...query }).filter(([, value]) => value);
  return `api/${route}?${new URLSearchParams(given)}`;
}

async function answer(pending) {
  const response = await pending;
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

export const get = (route, query) => answer(fetch(address(route, query)));

export function post(route, body) {
  const headers = { "Content-Type": "application/json" };
  return answer(fetch(address(route), { method: "POST", headers, body: JSON.stringify(body) }));
}

let clearing;
export function report(error) {
  $("problem").textContent = error instanceof TypeError ? "The dashboard cannot be reached." : error.message;
  $("problem").hidden = false;
  clearTimeout(clearing);
  clearing = setTimeout(() => ($("problem").hidden = true), 5000);
}

export function reporting(handle) {
  return async (event) => {
    if (event?.type === "submit") event.preventDefault();
    try {
      await handle(event);
    } catch (error) {
      report(error);
    }
  };
}

// Times are the home's own and have no zone. Reading them as UTC keeps the browser's zone out of it.
export const toMs = (time) => Date.parse(`${time}Z`);
export const toTime = (ms) => new Date(ms).toISOString().slice(0, 23);
export const clock = (time) => time.slice(11, 16);
export function dayAndClock(time) {
  const format = { timeZone: "UTC", weekday: "short", day: "numeric", month: "short", year: "numeric" };
  return `${new Date(toMs(time)).toLocaleDateString("en-GB", format).replace(",", "")}, ${clock(time)}`;
}
