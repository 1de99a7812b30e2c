/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

const SVG_TAGS = ["svg", "use", "path", "text"];

/**
 * Finds an element that must exist. `_type` is only for the type checker.
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {new () => T} [_type]
 */
export function find(selector, _type) {
	const found = /** @type {T | null} */ (document.querySelector(selector));
	if (!found) throw new Error(`The page has no ${selector}`);
	return found;
}

/** @type {(selector: string, root?: ParentNode) => HTMLElement[]} */
export const findAll = (selector, root = document) => Array.from(root.querySelectorAll(selector));

/** Follows the event's path, since an earlier listener may have removed its target. @type {(event: Event, selector: string) => HTMLElement | undefined} */
export const closestTo = (event, selector) =>
	/** @type {HTMLElement[]} */ (event.composedPath()).find((node) => node.matches?.(selector));

/** Null and undefined remove an attribute. @type {(element: Element, attributes: Attributes) => void} */
export function set(element, attributes) {
	for (const [name, value] of Object.entries(attributes)) {
		if (value === null || value === undefined) element.removeAttribute(name);
		else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
	}
}

/**
 * Creates an element. String children become text, never markup.
 * @type {(tag: string, attributes?: Attributes, ...children: (Node | string)[]) => HTMLElement}
 */
export function make(tag, attributes = {}, ...children) {
	const namespace = SVG_TAGS.includes(tag) ? "2000/svg" : "1999/xhtml";
	const element = /** @type {HTMLElement} */ (document.createElementNS(`http://www.w3.org/${namespace}`, tag));
	set(element, attributes);
	element.append(...children);
	return element;
}

/** Adds or removes children at the end until there are `count`, and returns them all. @type {(parent: Element, count: number, create: () => HTMLElement) => HTMLElement[]} */
export function resizeChildren(parent, count, create) {
	while (parent.children.length < count) parent.append(create());
	while (parent.children.length > count) parent.lastChild?.remove();
	return findAll(":scope > *", parent);
}

/** Sets the text only if it differs, so that a live region is not read out again. @type {(to: string | Element, text: string | number) => void} */
export function write(to, text) {
	const element = typeof to === "string" ? find(to) : to;
	if (element.textContent !== String(text)) element.textContent = String(text);
}

/** @param {string} name */
export const icon = (name) =>
	make("svg", { class: "icon", "aria-hidden": true }, make("use", { href: `images/icons.svg#${name}` }));

/** Announces a sound cue, which `table/sounds.js` plays if it is loaded. @param {Cue} detail */
export const playCue = (detail) => dispatchEvent(new CustomEvent("cue", { detail }));

/** @param {number} milliseconds */
export const sleep = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));

/**
 * The item that an arrow key, Home or End moves to from the focused one.
 * @type {(event: KeyboardEvent, items: HTMLElement[], arrows?: string[]) => HTMLElement | undefined}
 */
export function neighbour(event, items, [back, on] = ["ArrowLeft", "ArrowRight"]) {
	const at = items.findIndex((item) => item.contains(document.activeElement));
	const to = { [back]: Math.max(at, 0) - 1, [on]: (at + 1) % items.length, Home: 0, End: -1 }[event.key];
	if (to === undefined || event.altKey) return undefined;
	event.preventDefault();
	return items.at(to);
}

/** Makes one item the group's only Tab stop (a roving tabindex). @type {(items: HTMLElement[], stop: EventTarget | null) => void} */
export function setTabStop(items, stop) {
	for (const item of items) item.tabIndex = item === stop ? 0 : -1;
}

export const isFramed = parent !== window;

/** A table in someone's page must not take the focus from that page, or scroll it. */
export const mayTakeFocus = () => !isFramed || document.hasFocus();

/** Focuses the table, where the keys play the hand. Has no effect while a dialog is open. */
export const focusTable = () => find("#table").focus({ preventScroll: true });
