// Elements with listeners, and a way to bring a pane up to date that leaves focus, caret and scroll alone.

import { html } from '../dom.js';

/** @typedef {Node | string | false | undefined} Child */
/** @typedef {Record<string, (event: any) => unknown>} Listeners By the type of event. */
/** @typedef {{on?: Listeners, value?: string, checked?: boolean}} Live */
/** @typedef {Live & Record<string, any>} Properties Attributes, and what is `Live`. */

/** @type {WeakMap<EventTarget, Live>} */
const lives = new WeakMap();

/** @param {Event} event */
const dispatch = (event) => event.currentTarget && lives.get(event.currentTarget)?.on?.[event.type]?.(event);

/**
 * @param {any} element
 * @param {Live} live
 */
function enliven(element, live) {
  lives.set(element, live);
  for (const type of Object.keys(live.on ?? {})) element.addEventListener(type, dispatch);
  if (live.value !== undefined && element.value !== live.value) element.value = live.value;
  if (live.checked !== undefined) element.checked = live.checked;
}

/**
 * @param {string} tag
 * @param {Properties} properties
 * @param {Child[]} children
 */
export function el(tag, { on, value, checked, ...attributes }, ...children) {
  const element = html(tag, attributes, ...children.map((child) => child ?? false));
  enliven(element, { on, value, checked });
  return element;
}

/**
 * @param {Child} text
 * @param {() => unknown} click
 * @param {Properties} [properties]
 */
export const button = (text, click, properties = {}) =>
  el('button', { type: 'button', ...properties, on: { click: () => click() } }, text);

/**
 * A button that shows only a sign.
 * @param {string} sign
 * @param {string} name
 * @param {() => unknown} click
 */
export const signButton = (sign, name, click) =>
  button(sign, click, { class: 'sign', 'aria-label': name, title: name });

/**
 * @param {string[][]} choices Each is a value, and perhaps other words for it.
 * @param {Properties} properties
 */
export const select = (choices, properties) =>
  el('select', properties, ...choices.map(([value, text = value]) => html('option', { value }, text)));

/** @param {string} text What is between backticks becomes code. */
export const withCode = (text) => text.split('`').map((piece, index) => (index % 2 ? html('code', {}, piece) : piece));

/** @param {Node} node */
const identity = (node) =>
  `${node.nodeName} ${node instanceof HTMLElement ? (node.dataset.key ?? node.className) : ''}`;

/**
 * @param {Node} old
 * @param {Node} fresh
 */
function update(old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const wanted = fresh.getAttribute(name);
    // The reader decides which folds are open.
    if (name === 'open' || wanted === old.getAttribute(name)) continue;
    if (wanted === null) old.removeAttribute(name);
    else old.setAttribute(name, wanted);
  }
  updateChildren(old, [...fresh.childNodes]);
  enliven(old, lives.get(fresh) ?? {});
}

/**
 * @param {Element} parent
 * @param {Node[]} wanted
 */
function updateChildren(parent, wanted) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const old of parent.childNodes) {
    const alike = spare.get(identity(old));
    if (alike) alike.push(old);
    else spare.set(identity(old), [old]);
  }
  const children = wanted.map((fresh) => {
    const old = spare.get(identity(fresh))?.shift();
    if (old) update(old, fresh);
    return old ?? fresh;
  });
  for (const old of [...spare.values()].flat()) old.remove();
  /** @type {Node | null} */
  let next = parent.firstChild;
  for (const child of children) {
    if (child === next) next = child.nextSibling;
    else parent.insertBefore(child, next);
  }
}

/**
 * Makes an element's children like these. An old child stays if it has the same tag and `data-key`, or else
 * the same class. If the one with the focus goes, the nearest pane around it takes the focus.
 * @param {HTMLElement} parent
 * @param {Child[]} children
 */
export function show(parent, ...children) {
  const focused = parent.contains(document.activeElement) && document.activeElement;
  updateChildren(parent, [...el('div', {}, ...children).childNodes]);
  if (focused && !focused.isConnected) /** @type {HTMLElement | null} */ (parent.closest('[tabindex]'))?.focus();
}
