/** Two GPU fields that lead to their comparison. */

import { loadNames } from "../names/index.js";
import { GpuInput } from "./gpu-input.js";

/**
 * Gives the fields their lists. The function that it returns finds the comparison's address, or
 * else says in `message` what is missing.
 * @param {HTMLFormElement} form
 * @param {HTMLElement} message
 */
export async function equip(form, message) {
  const names = await loadNames();
  const boxes = /** @type {NodeListOf<HTMLElement>} */ (form.querySelectorAll(".gv-combo"));
  const fields = [...boxes].map((box) => new GpuInput(names.gpus, box));

  /** @type {(field: GpuInput, text: string) => undefined} */
  const ask = (field, text) => {
    message.textContent = text;
    field.input.focus();
  };

  return () => {
    const open = fields.find((field) => !field.gpu);
    const gpus = fields.flatMap((field) => field.gpu ?? []);
    if (open) {
      const typed = open.input.value.trim();
      const wanted = gpus.length ? "Now choose the other GPU." : "Choose two GPUs.";
      return ask(open, typed ? `We do not list “${typed}”. Choose a GPU from the list.` : wanted);
    }
    return gpus[0] === gpus[1] ? ask(fields[1], "Choose two different GPUs.") : names.urlOf(gpus);
  };
}
