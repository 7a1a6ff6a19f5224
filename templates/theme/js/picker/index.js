/** Starts the picker at its first use, so that a page that is only read fetches no names. */

/** @param {HTMLElement} element Holds the form of `sections/picker.md.jinja`. */
export function mount(element) {
  const form = /** @type {HTMLFormElement} */ (element.querySelector("form"));
  const inputs = [...form.querySelectorAll("input")];
  const message = document.createElement("p");
  message.className = "gv-picker-message";
  message.role = "status";
  form.append(message);

  /** @type {Promise<() => string | undefined> | undefined} */
  let starting;
  const start = () => {
    starting ??= import("./form.js").then(({ equip }) => equip(form, message));
    return starting.catch(() => {
      starting = undefined;
      message.textContent = "The list of GPUs could not be loaded. Try again.";
    });
  };
  /** @param {"assign" | "replace"} how */
  const compare = async (how) => {
    const url = (await start())?.();
    if (url) location[how](url);
  };

  for (const input of inputs) input.addEventListener("focus", () => input.select());
  form.addEventListener("focusin", start);
  form.addEventListener("input", () => message.replaceChildren());
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    compare("assign");
  });
  if (form.contains(document.activeElement)) start();

  // A form that was sent before this script arrived comes back in the address.
  const sent = new URLSearchParams(location.search).getAll("pick");
  if (sent.length === inputs.length) {
    for (const [at, input] of inputs.entries()) input.value = sent[at];
    compare("replace");
  }
}
