/** Two GPU fields and a button that leads to their comparison. */

import { h } from "../dom.js";
import { loadNames } from "../names/index.js";
import { GpuInput } from "./gpu-input.js";

/** @param {HTMLElement} element Its `data-gpus` holds up to two ids to start from. */
export async function mount(element) {
  const names = await loadNames();
  if (names.gpus.all.length < 2) return;
  const chosen = (element.dataset.gpus ?? "").split(",");
  const message = h("p", { class: "gv-picker-message", role: "status" });
  const fields = ["First GPU", "Second GPU"].map(
    (label, at) => new GpuInput(names.gpus, { label, value: chosen[at] }),
  );
  const form = h(
    "form",
    { class: "gv-picker", "aria-label": "Compare two GPUs" },
    ...fields.map((field) => field.element),
    h("button", { type: "submit", class: "gv-button gv-primary" }, "Compare"),
    message,
  );

  /**
   * @param {GpuInput} field
   * @param {string} text
   */
  const ask = (field, text) => {
    message.textContent = text;
    field.input.focus();
  };

  form.addEventListener("input", () => message.replaceChildren());
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const open = fields.find((field) => !field.gpu);
    const gpus = fields.flatMap((field) => field.gpu ?? []);
    if (open) {
      const typed = open.input.value.trim();
      const wanted = gpus.length ? "Now choose the other GPU." : "Choose two GPUs.";
      ask(open, typed ? `No GPU here is called “${typed}”. Choose one from the list.` : wanted);
    } else if (gpus[0] === gpus[1]) {
      ask(fields[1], "Choose two different GPUs.");
    } else {
      location.assign(names.urlOf(gpus));
    }
  });
  element.replaceChildren(form);
}
