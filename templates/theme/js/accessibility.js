/** Mends what Material's own markup lacks, and what depends on the width of the screen. */

/** @param {Element} box */
function keepScrollable(box) {
  // Without a stop of its own, a keyboard cannot scroll a wide table in every browser.
  if (box.scrollWidth > box.clientWidth) box.setAttribute("tabindex", "0");
}

export function mendTheme() {
  const search = document.querySelector(".md-search[role=dialog]:not([aria-label])");
  search?.setAttribute("aria-label", search.querySelector("input")?.placeholder ?? "Search");

  const sizes = new ResizeObserver((entries) => {
    for (const { target } of entries) keepScrollable(target);
  });
  for (const box of document.querySelectorAll(".gv-table, .gv-chart")) sizes.observe(box);
}
