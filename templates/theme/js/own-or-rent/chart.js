/** Cumulative cost by month, drawn at the width that it is shown so that its text stays legible. */

import { svg, svgText } from "../dom.js";
import { shortUsd } from "../format.js";
import { breakEven } from "./costs.js";

/** @import {Alternative, Owning} from "./costs.js" */

const [HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [230, 46, 12, 10, 36];
/** Chosen: a line that ends higher than this many times the owner's would flatten the rest. */
const MOST_TIMES_OWNING = 4;

/** @type {(step: number, most: number) => number[]} */
const ticks = (step, most) =>
  Array.from({ length: Math.floor(most / step + 1e-9) + 1 }, (_, at) => at * step);

/**
 * @param {Owning | null} own
 * @param {Alternative[]} others Cheapest first.
 * @param {number} term
 * @param {number} width
 */
export function chart(own, others, term, width) {
  const spent = own ? own.totalUsd + own.resaleUsd : 0;
  const ends = others.map(({ totalUsd }) => totalUsd);
  const cap = spent ? spent * MOST_TIMES_OWNING : Number.POSITIVE_INFINITY;
  const top = Math.max(1, spent, ends[0] ?? 0, Math.min(cap, Math.max(0, ...ends)));
  const power = 10 ** Math.floor(Math.log10(top / 6));
  const step = power * ([1, 2, 5].find((each) => each * power * 6 >= top) ?? 10);
  /** @type {(month: number) => number} */
  const x = (month) => LEFT + ((width - LEFT - RIGHT) * month) / term;
  /** @type {(usd: number) => number} */
  const y = (usd) => HEIGHT - BOTTOM - ((HEIGHT - BOTTOM - TOP) * usd) / top;
  /** @type {(kind: string, ...points: number[][]) => Element} */
  const line = (kind, ...points) =>
    svg("polyline", {
      class: `gv-cost gv-way-${kind}`,
      points: points.map(([month, usd]) => `${x(month)},${y(usd)}`).join(" "),
    });

  const months = [1, 3, 6, 12].find((each) => term / each <= 6) ?? 24;
  const parts = [
    ...ticks(step, top).flatMap((usd) => [
      svg("path", { class: "gv-grid", d: `M${LEFT} ${y(usd)}H${x(term)}` }),
      svgText(LEFT - 6, y(usd) + 4, "end", shortUsd(usd)),
    ]),
    ...ticks(months, term).map((month) => svgText(x(month), y(0) + 16, "middle", `${month}`)),
    svgText(x(term / 2), HEIGHT - 3, "middle", "Months"),
    ...others.map(({ kind, monthlyUsd }) => {
      const until = Math.min(term, top / monthlyUsd);
      return line(kind, [0, 0], [until, until * monthlyUsd]);
    }),
  ];
  if (own) {
    parts.push(line("own", [0, own.outlayUsd], [term, spent], [term, own.totalUsd]));
    for (const other of others) {
      const month = breakEven(own, other);
      if (month > term) continue;
      const at = { cx: x(month), cy: y(month * other.monthlyUsd), r: 4.5 };
      parts.push(svg("circle", { class: `gv-crossing gv-way-${other.kind}`, ...at }));
    }
  }
  const label = "Cumulative cost by month. The table below gives the figures.";
  return svg(
    "svg",
    { viewBox: `0 0 ${width} ${HEIGHT}`, role: "img", "aria-label": label },
    ...parts,
  );
}
