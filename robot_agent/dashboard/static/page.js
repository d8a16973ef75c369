// What the dashboard's modules share.

import { $, element, fill, request } from "./dom.js";

export { $, element, fill };

// The mind that is shown, and the past time at which, or null for the latest.
export const view = { agent: "", at: null, state: null, lastDue: null };

export function button(className, text, onPress) {
  const made = element("button", className, text);
  made.type = "button";
  made.addEventListener("click", reporting(onPress));
  return made;
}

export function offer(select, names) {
  const chosen = select.value;
  fill(select, names, () => names.map((name) => new Option(called(name, "You"), name, false, name === chosen)));
}

export const orElse = (items, text) => (items.length ? items : [element("li", "quiet", text)]);

export function address(route, query = {}) {
  const given = Object.entries({ agent: view.agent, at: view.at, ...query }).filter(([, value]) => value);
  return `api/${route}?${new URLSearchParams(given)}`;
}

export const get = (route, query) => request(address(route, query));
export const post = (route, body) => request(address(route), body);

// Whoever uses this page on a live robot has a title, which a family would not use.
export const called = (name, you = "you") => (name === view.state?.operator ? you : name);

let clearing;
export function report(error) {
  $("problem").textContent = error.message;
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
