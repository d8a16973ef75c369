// Draws a form that the server has described, and shows each problem at its field.

import { $, element } from "./dom.js";

function field({ name, label, choices }, value) {
  const offered = choices?.filter(([choice]) => choice !== "as_now" || value === choice);
  const input = offered ? element("select", "", ...offered.map(([choice, text]) => new Option(text, choice))) : element("input");
  if (name === "due") input.type = "datetime-local";
  Object.assign(input, { id: `field-${name}`, name, autocomplete: "off" }, value && { value });
  input.setAttribute("aria-describedby", `problem-${name}`);
  const caption = Object.assign(element("label", "", label), { htmlFor: input.id });
  return element("div", "field", caption, input, Object.assign(element("p", "fault"), { id: `problem-${name}` }));
}

// `save` is given the values, and throws if they are refused. `others` are more buttons.
export function openForm({ title, submit, close, fields = [] }, values, save, ...others) {
  const dialog = $("form-dialog");
  const once = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const problem = Object.assign(element("p", "fault"), { role: "alert" });
  const closer = Object.assign(element("button", "", close), { type: "button", onclick: () => dialog.close() });
  const heading = Object.assign(element("h2", "", title), { id: "form-title" });
  const inputs = fields.map((each) => field(each, values[each.name]));
  const form = element("form", "stack", heading, ...inputs, problem, element("div", "buttons", element("button", "primary", submit), closer, ...others));
  form.noValidate = true;
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    for (const each of form.querySelectorAll(".fault")) each.textContent = "";
    for (const each of form.elements) each.removeAttribute("aria-invalid");
    const typed = Object.fromEntries(new FormData(form));
    try {
      await save({ form: values.form, id: values.id, once, ...typed, due: typed.due || null });
      if (form.isConnected) dialog.close();
    } catch (error) {
      const input = form.elements[error.field];
      (input ? $(`problem-${error.field}`) : problem).textContent = error.message;
      input?.setAttribute("aria-invalid", "true");
      input?.focus();
    }
  });
  dialog.replaceChildren(form);
  dialog.showModal();
}
