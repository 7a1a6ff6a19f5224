/** Gives a command a button that copies it. */

import { h } from "./dom.js";

/**
 * A line would otherwise break between a flag's hyphens.
 * @param {string} line
 */
const unbroken = (line) =>
  line.split(/(--\S+)/).map((part, at) => (at % 2 ? h("span", { class: "gv-flag" }, part) : part));

/** @param {HTMLElement} element It holds the command in a `code` element. */
export function mount(element) {
  const code = element.querySelector("code");
  if (!code) return;
  code.replaceChildren(...unbroken(code.textContent ?? ""));
  const button = h("button", { type: "button", class: "gv-button", "aria-live": "polite" }, "Copy");
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(code.textContent ?? "");
      button.textContent = "Copied";
    } catch {
      // The clipboard is closed to pages that are not served over HTTPS.
      getSelection()?.selectAllChildren(code);
    }
  });
  button.addEventListener("blur", () => button.replaceChildren("Copy"));
  element.append(button);
}
