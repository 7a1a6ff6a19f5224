/** Checkboxes on the catalogue's rows, and the bar that leads to the side-by-side page. */

import { button } from "../controls.js";
import { h } from "../dom.js";
import { listing } from "../format.js";
import { MOST_COMPARED, pageUrl } from "../site.js";
import { several, urlState } from "../url-state.js";

/**
 * Has a state of its own, so that ticks outlast a reset of the filters.
 * @param {import("./rows.js").Row[]} rows
 */
export function ticks(rows) {
  const names = Object.fromEntries(rows.map(({ gpu }) => [gpu.gpu, gpu.value]));
  const state = urlState({ compare: several("Ticked GPUs", names) });
  const ticked = () => state.values.compare.slice(0, MOST_COMPARED);
  const boxes = rows.map(({ element, gpu }) => {
    const box = h("input", {
      type: "checkbox",
      value: gpu.gpu,
      "aria-label": `Compare ${gpu.value}`,
    });
    box.addEventListener("change", () => {
      const others = ticked().filter((id) => id !== box.value);
      state.set({ compare: box.checked ? [...others, box.value] : others });
    });
    element.cells[0].prepend(h("label", { class: "gv-check gv-tick" }, box));
    return box;
  });
  const text = h("span", { "aria-live": "polite" });
  const go = h("a", { class: "gv-button gv-primary" }, "Compare");
  const clear = button("Untick all", () => state.reset());
  const bar = h("div", { class: "gv-ticked" }, text, go, clear);
  state.watch(() => {
    const ids = ticked();
    const full = ids.length === MOST_COMPARED;
    for (const box of boxes) {
      box.checked = ids.includes(box.value);
      box.disabled = full && !box.checked;
    }
    const next = full ? " That is the most at once." : ids.length < 2 ? " Tick another." : "";
    text.textContent = `${listing(ids.map((id) => names[id]))}.${next}`;
    go.href = pageUrl("compare/", { gpus: ids.join(",") });
    go.hidden = ids.length < 2;
    bar.hidden = !ids.length;
  });
  return { state, bar };
}
