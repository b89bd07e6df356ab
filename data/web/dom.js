// Builds elements. A string always becomes text, never markup.

/** @typedef {Record<string, string | number | boolean | undefined>} Attributes False or undefined omits one. */
/** @typedef {Node | string | false} Child False is no child. */

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== undefined) element.setAttribute(name, value === true ? '' : String(value));
  }
  element.append(...children.filter((child) => child !== false));
  return element;
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export const html = (tag, attributes, ...children) => build(document.createElement(tag), attributes, children);

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export const svg = (tag, attributes, ...children) =>
  build(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

/** @param {string} id Of an element in index.html. */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}`);
  return element;
}

/** @param {string} id */
export const inputById = (id) => /** @type {HTMLInputElement} */ (byId(id));

/**
 * A button that main.js turns into a command.
 * @param {string} command
 * @param {string} echo What the story shows in place of the command.
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export const commandButton = (command, echo, attributes, ...children) =>
  html('button', { type: 'button', 'data-command': command, 'data-echo': echo, ...attributes }, ...children);

/**
 * A bar that only repeats figures shown beside it, so screen readers skip it.
 * @param {number} value
 * @param {number} most
 * @param {string} kind
 */
export function gauge(value, most, kind) {
  const share = most > 0 ? Math.min(Math.max(value / most, 0), 1) : 0;
  const bar = html('span', { class: `gauge ${kind}`, 'data-low': share <= 0.3, 'aria-hidden': 'true' });
  bar.style.setProperty('--share', `${Math.round(share * 100)}%`);
  return bar;
}

/**
 * Gives an element these children, leaving alone those that have not changed, so that a click
 * in progress lands. Focus stays with its command, or else goes back to the command line.
 * @param {Element} parent
 * @param {(Element | false)[]} children
 */
export function fill(parent, children) {
  const focused = parent.contains(document.activeElement) ? document.activeElement : null;
  const wanted = children.filter((child) => child !== false);
  for (const [index, child] of wanted.entries()) {
    const old = parent.children.item(index);
    if (!old) parent.append(child);
    else if (!old.isEqualNode(child)) old.replaceWith(child);
  }
  while (parent.children.length > wanted.length) parent.lastElementChild?.remove();

  if (!focused || focused.isConnected) return;
  const command = focused.getAttribute('data-command');
  const heir = [...parent.querySelectorAll('button')].find((button) => button.dataset.command === command);
  if (heir) heir.focus();
  else focusCommandLine();
}

/** Except on a touch screen, where that would raise the keyboard over the story. */
export function focusCommandLine() {
  if (matchMedia('(pointer: coarse)').matches) return;
  byId(byId('password').hidden ? 'command' : 'password').focus();
}

/**
 * Leaves the same text alone, or a live region would read it out again.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
