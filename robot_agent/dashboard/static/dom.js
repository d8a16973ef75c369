// What both pages share. Words reach a page only as text nodes, never as markup.

export const $ = (id) => document.getElementById(id);

export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children.filter((child) => child));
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

// A refusal is thrown with the server's words, its status, and the field that it is about.
export async function request(address, body, headers = {}) {
  const sending = body && { method: "POST", body: JSON.stringify(body) };
  const response = await fetch(address, { ...sending, headers: { "Content-Type": "application/json", ...headers } }).catch(() => null);
  if (!response || response.status >= 500) throw new Error("The robot cannot be reached.");
  if (response.ok) return response.json();
  throw Object.assign(new Error(await response.text()), { status: response.status, field: response.headers.get("X-Field") });
}
