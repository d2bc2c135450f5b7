// The parts of the page around the canvas. Every text goes in as text, and never as HTML.

/** @param {string} selector */
export function element(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/**
 * A screen reader loses its place when a text is replaced, so an equal text is left alone.
 * @param {Element} target
 * @param {string} text
 */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/**
 * @param {string} label an empty label hides the bar
 * @param {number} [fraction] the bar shows no amount if this is 0 or missing
 */
export function showProgress(label, fraction) {
  const bar = element("#progress progress");
  element("#progress").hidden = !label;
  setText(element("#progress-label"), label);
  if (fraction) bar.setAttribute("value", fraction.toFixed(3));
  else bar.removeAttribute("value");
}

/**
 * @param {string} heading
 * @param {string} text
 * @param {string} action the label of the button
 * @param {string} [address] where the button leads; with none, the button closes the message
 */
export function showProblem(heading, text, action, address) {
  const button = /** @type {HTMLAnchorElement} */ (element("#problem a"));
  showProgress("");
  element("#problem").hidden = false;
  setText(element("#problem h2"), heading);
  setText(element("#problem p"), text);
  setText(button, action);
  button.href = address ?? "";
  button.onclick = () => {
    if (address !== undefined) return true;
    element("#problem").hidden = true;
    element("#canvas").focus();
    return false;
  };
  button.focus();
}

/**
 * What src/window/page_state_browser.c says about the window.
 * @typedef {object} WindowState
 * @property {Record<string, string | null>} address
 * @property {Record<string, string>[]} sides the overlay's figures for each side of the toggle
 * @property {string} renderer
 * @property {string} busy
 * @property {string} notice
 * @property {string} offer the name of unsaved edits that can be restored, or ""
 */

/** @param {WindowState} state */
export function showFigures({ sides, renderer, busy, notice, offer }) {
  const table = /** @type {HTMLTableElement} */ (element("#figures"));
  if (table.rows[0]?.cells.length !== sides.length + 1) table.replaceChildren();
  Object.keys(sides[0]).forEach((label, y) => {
    const row = table.rows[y] ?? table.insertRow();
    if (row.cells.length === 0) row.appendChild(document.createElement("th")).scope = "row";
    setText(row.cells[0], label);
    sides.forEach((side, x) => setText(row.cells[x + 1] ?? row.insertCell(), side[label]));
  });
  setText(element("#renderer"), renderer);

  // Times change in every frame, so they are not read aloud unless the user goes to the table.
  const shown = sides.find((side) => side.Shown === "yes") ?? sides[0];
  const restore = offer && `You have unsaved edits to ${offer}. Press Ctrl+R to restore them.`;
  const summary = `The mode is ${shown.Mode}. Draw calls: ${shown["Draw calls"]}.`;
  setText(element("#announcement"), busy || [summary, notice, restore].join(" ").trim());
}
