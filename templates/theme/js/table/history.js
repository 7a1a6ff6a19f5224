/** Shows one of the page's price charts at a time, with the figures for any day. */

import { form, selectField, urlProblems } from "../controls.js";
import { h, svg } from "../dom.js";
import { day, percent, plural, usd } from "../format.js";
import { quoted } from "../text.js";
import { choice, urlState } from "../url-state.js";

/** @typedef {{date: string, median: number, lowest: number, providers: number}} Point */

const DAY_MS = 86_400_000;

/** @type {import("../url-state.js").Control<string>} */
const DAY = {
  label: "Day",
  usual: "",
  write: (date) => date,
  read: (text) =>
    !text || (/^\d{4}-\d\d-\d\d$/.test(text) && Number.isFinite(Date.parse(text)))
      ? { value: text }
      : { problem: `${quoted(text)} is not a date such as 2026-01-31.` },
};

/** @param {Point[]} points */
function trend(points) {
  const [first, last] = [points[0], points[points.length - 1]];
  const change = percent(Math.abs(last.median / first.median - 1));
  const way = last.median > first.median ? "up" : "down";
  const text =
    `The median went from ${usd(first.median)} on ${day(first.date)} to ${usd(last.median)} on ` +
    `${day(last.date)}: ${change === "0%" ? "no change" : `${way} ${change}`}.`;
  const mix =
    first.providers !== last.providers &&
    ` The providers went from ${first.providers} to ${last.providers}, which can move it too.`;
  return h("p", {}, text, mix);
}

/** @param {Point[]} points */
function figures(points) {
  /** @type {(tag: "th" | "td", cells: string[]) => HTMLElement} */
  const row = (tag, cells) => h("tr", {}, ...cells.map((text) => h(tag, {}, text)));
  const rows = points.map(({ date, median, lowest, providers }) =>
    row("td", [day(date), usd(median), usd(lowest), String(providers)]),
  );
  const head = h("thead", {}, row("th", ["From", "Median", "Lowest", "Providers"]));
  const table = h("table", {}, head, h("tbody", {}, ...rows.reverse()));
  return h(
    "details",
    { class: "gv-fold" },
    h("summary", {}, "The figures as a table"),
    h("div", { class: "gv-table gv-facts" }, table),
  );
}

/**
 * The chart with a cursor, which a pointer or a slider moves.
 * @param {HTMLElement} fold
 * @param {Point[]} points
 * @param {import("../url-state.js").State} state
 */
function readable(fold, points, state) {
  const chart = /** @type {HTMLElement} */ (fold.querySelector(".gv-chart")?.cloneNode(true));
  const plot = /** @type {SVGSVGElement} */ (chart.querySelector("svg"));
  const [left, right, bottom] = (fold.dataset.plot ?? "").split(" ").map(Number);
  const start = Date.parse(points[0].date);
  const days = (Date.parse(points[points.length - 1].date) - start) / DAY_MS;
  const cursor = plot.appendChild(svg("path", { class: "gv-cursor" }));
  const slider = h("input", {
    type: "range",
    max: `${days}`,
    value: `${days}`,
    "aria-label": "Day",
  });
  const reading = h("p", { class: "gv-reading" });

  const chosen = () => new Date(start + slider.valueAsNumber * DAY_MS).toISOString().slice(0, 10);
  // The slider brings a day outside the history to its nearer end.
  if (state.values.day) slider.valueAsNumber = (Date.parse(state.values.day) - start) / DAY_MS;

  function show() {
    const date = chosen();
    const { median, lowest, providers } = points.findLast((p) => p.date <= date) ?? points[0];
    const text = `: median ${usd(median)}, lowest ${usd(lowest)}, ${plural(providers, "provider")}`;
    reading.replaceChildren(h("strong", {}, day(date)), text);
    slider.setAttribute("aria-valuetext", day(date) + text);
    cursor.setAttribute(
      "d",
      `M${left + ((right - left) * slider.valueAsNumber) / days} 0V${bottom}`,
    );
  }
  slider.addEventListener("input", show);
  slider.addEventListener("change", () => state.set({ day: chosen() }));
  plot.addEventListener("click", () => state.set({ day: chosen() }));
  plot.addEventListener("pointermove", ({ clientX, clientY }) => {
    const { x } = new DOMPoint(clientX, clientY).matrixTransform(plot.getScreenCTM()?.inverse());
    slider.valueAsNumber = Math.round(((x - left) / (right - left)) * days);
    show();
  });
  show();
  chart.prepend(reading);
  plot.after(slider);
  return chart;
}

/** @param {HTMLElement} element */
export function mountHistory(element) {
  const folds = Array.from(element.querySelectorAll("details"));
  const names = Object.fromEntries(folds.map(({ dataset }) => [dataset.gpu, dataset.name]));
  const state = urlState({
    history: choice("Price history of", names, element.dataset.history),
    day: DAY,
  });
  const view = h("div");
  element.replaceChildren(urlProblems(state), form("History", selectField(state, "history")), view);
  state.watch((changed) => {
    if (!changed.includes("history")) return;
    const fold = folds.find(({ dataset }) => dataset.gpu === state.values.history) ?? folds[0];
    const points = (fold.dataset.points?.trim().split(" ") ?? []).map((text) => {
      const [date, median, lowest, providers] = text.split(",");
      return { date, median: Number(median), lowest: Number(lowest), providers: Number(providers) };
    });
    view.replaceChildren(trend(points), readable(fold, points, state), figures(points));
  });
}
