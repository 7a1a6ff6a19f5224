/** Two to four GPUs side by side, whether or not their pairs have pages. */

import { button, checkboxField, message, urlProblems } from "../controls.js";
import { h } from "../dom.js";
import { plural } from "../format.js";
import { loadNames } from "../names/index.js";
import { GpuInput, gpuField } from "../picker/gpu-input.js";
import { loadData, MOST_COMPARED } from "../site.js";
import { flag, several, urlState } from "../url-state.js";
import { decide } from "./matrix.js";
import { isAlike, sections } from "./sections.js";
import { COLOURS, gpusNamed } from "./sides.js";
import { summary } from "./summary.js";
import { sources, table } from "./table.js";

/** @typedef {import("../names/gpus.js").Gpu} Gpu */

const SETTLED_MS = 100;

/**
 * @param {import("../names/index.js").Names} names
 * @param {Gpu[]} gpus
 */
function pairLinks(names, gpus) {
  const links = gpus
    .flatMap((one, at) => gpus.slice(at + 1).map((other) => [one, other]))
    .filter((pair) => names.havePage(pair))
    .map((pair) => h("a", { href: names.urlOf(pair) }, `${pair[0].name} vs ${pair[1].name}`))
    .flatMap((link, at) => (at ? [" · ", link] : [link]));
  const lead = h("strong", {}, "Verdict, evidence and costs: ");
  return links.length > 0 && h("p", { class: "gv-pair-links" }, lead, ...links);
}

/**
 * A field for each column, which are kept through every change so that the focus is too.
 * @param {import("../names/gpus.js").GpuNames} index
 * @param {(at: number, gpu?: Gpu) => void} put Without a GPU, it removes the column.
 */
function chooser(index, put) {
  const slots = COLOURS.map((colour, at) => {
    const field = new GpuInput(index, gpuField(`GPU ${at + 1}`), (gpu) => put(at, gpu));
    field.input.placeholder = "Type or choose a GPU";
    field.input.addEventListener("focus", () => field.input.select());
    // A field never goes on naming something other than its column.
    field.input.addEventListener("blur", () => field.revert());
    const remove = button("×", () => put(at));
    const element = h("div", { class: `gv-slot gv-side-${colour}` }, field.element, remove);
    return { field, remove, element };
  });
  return {
    element: h("div", { class: "gv-slots" }, ...slots.map((slot) => slot.element)),
    /** @param {Gpu[]} gpus */
    show(gpus) {
      const focused = slots.find((slot) => slot.remove === document.activeElement);
      for (const [at, { field, remove, element }] of slots.entries()) {
        field.gpu = gpus[at];
        field.input.labels?.[0].replaceChildren(gpus[at] ? `GPU ${at + 1}` : "Add a GPU");
        remove.setAttribute("aria-label", `Remove ${gpus[at]?.name ?? "this GPU"}`);
        remove.hidden = !gpus[at];
        element.hidden = at > gpus.length;
      }
      if (focused?.remove.hidden) focused.field.input.focus();
    },
  };
}

/** @type {Map<string, import("./sides.js").Profile>} */
const profiles = new Map();

/** @type {(gpu: Gpu, at: number) => Promise<import("./sides.js").Side>} */
async function loadSide({ id }, at) {
  const profile = profiles.get(id) ?? (await loadData(`gpus/${id}`));
  profiles.set(id, profile);
  return { ...profile, colour: COLOURS[at] };
}

/** The browser restores the reader's place before the table exists, so that is done here. */
function keepPlace() {
  if (history.state?.scrollY === undefined) {
    document.getElementById(location.hash.slice(1))?.scrollIntoView();
  } else {
    scrollTo(0, history.state.scrollY);
  }
  let timer = 0;
  addEventListener("scroll", () => {
    clearTimeout(timer);
    timer = setTimeout(() => history.replaceState({ ...history.state, scrollY }, ""), SETTLED_MS);
  });
}

/** @param {HTMLElement} element */
export async function mount(element) {
  const [names, loaded] = await Promise.all([loadNames(), loadData("side-by-side")]);
  /** @type {import("./sides.js").Data} */
  const data = loaded;
  const state = urlState({
    // The opening pair may change with the data, so a reader's choice of it is still written out.
    gpus: several("GPUs", undefined, ["opening"]),
    differences: flag("Differences only"),
  });
  /** @type {Gpu[]} */
  let chosen = [];
  const fields = chooser(names.gpus, (at, gpu) => {
    const ids = chosen.map(({ id }) => id);
    // Choosing a GPU that is already shown swaps the two columns.
    const before = gpu ? ids.indexOf(gpu.id) : -1;
    if (before >= 0) [ids[before], ids[at]] = [ids[at], ids[before]];
    else ids.splice(at, 1, ...(gpu ? [gpu.id] : []));
    state.set({ gpus: ids.filter(Boolean) });
  });
  const said = h("div", { role: "status" });
  const overview = h("div");
  const hidden = h("small", { role: "status" });
  const toolbar = h("div", { class: "gv-toolbar" }, checkboxField(state, "differences"), hidden);
  const detail = h("div");
  element.classList.add("gv-side-by-side");
  element.replaceChildren(fields.element, urlProblems(state), said, overview, toolbar, detail);

  const draw = async () => {
    const untouched = state.values.gpus === state.controls.gpus.usual;
    const { gpus, notes } = gpusNamed(names.gpus, untouched ? data.opening : state.values.gpus);
    chosen = gpus;
    if (gpus.length < 2) {
      notes.push(
        gpus.length ? "Add another GPU to compare." : `Choose 2 to ${MOST_COMPARED} GPUs.`,
      );
    }
    fields.show(gpus);
    said.replaceChildren(...notes.map((note) => message(note)));
    toolbar.hidden = gpus.length < 2;
    if (!gpus.length) {
      overview.replaceChildren();
      detail.replaceChildren();
      return;
    }
    const sides = await Promise.all(gpus.map(loadSide));
    // The reader may have chosen again meanwhile.
    if (chosen !== gpus) return;
    const matrix = decide(data, sides);
    const all = sections(data, sides, matrix);
    const alike = new Set(
      all
        .flatMap(({ rows }) => (state.values.differences && sides.length > 1 ? rows : []))
        .filter(isAlike),
    );
    const shown = all
      .map((section) => ({ ...section, rows: section.rows.filter((row) => !alike.has(row)) }))
      .filter(({ rows }) => rows.length);
    hidden.textContent = alike.size ? `${plural(alike.size, "row")} hidden` : "";
    overview.replaceChildren(summary(data, matrix, sides), pairLinks(names, gpus) || "");
    detail.replaceChildren(table(shown, sides), sources(shown, data.sources));
  };

  let drawn = Promise.resolve();
  state.watch(() => {
    drawn = draw().catch((error) => {
      reportError(error);
      said.append(message("These GPUs could not be loaded. Reload the page to try again."));
      overview.replaceChildren();
      detail.replaceChildren();
    });
  });
  await drawn;
  keepPlace();
}
