/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

const SVG_TAGS = ["svg", "use", "path", "text"];

/**
 * The element that the markup is known to hold.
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

/** @type {(event: Event, selector: string) => HTMLElement | null} */
export const within = ({ target }, selector) => (target instanceof Element ? target.closest(selector) : null);

/** Null and undefined remove an attribute. @type {(element: Element, attributes: Attributes) => void} */
export function set(element, attributes) {
	for (const [name, value] of Object.entries(attributes)) {
		if (value === null || value === undefined) element.removeAttribute(name);
		else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
	}
}

/**
 * A new element. Strings among the children stay text, never markup.
 * @type {(tag: string, attributes?: Attributes, ...children: (Node | string)[]) => HTMLElement}
 */
export function make(tag, attributes = {}, ...children) {
	const namespace = SVG_TAGS.includes(tag) ? "2000/svg" : "1999/xhtml";
	const element = /** @type {HTMLElement} */ (document.createElementNS(`http://www.w3.org/${namespace}`, tag));
	set(element, attributes);
	element.append(...children);
	return element;
}

/** Adds or removes children at the end, and leaves the rest as they are. @type {(parent: Element, count: number, create: () => HTMLElement) => HTMLElement[]} */
export function keepChildren(parent, count, create) {
	while (parent.children.length < count) parent.append(create());
	while (parent.children.length > count) parent.lastChild?.remove();
	return findAll(":scope > *", parent);
}

/** Leaves equal text alone, which a live region would read out again. @type {(to: string | Element, text: string | number) => void} */
export function write(to, text) {
	const element = typeof to === "string" ? find(to) : to;
	if (element.textContent !== String(text)) element.textContent = String(text);
}

/** @param {string} name */
export const icon = (name) =>
	make("svg", { class: "icon", "aria-hidden": true }, make("use", { href: `images/icons.svg#${name}` }));

/** Marks a moment that has a sound, for `table/sounds.js` if that is loaded. @param {Cue} detail */
export const cue = (detail) => dispatchEvent(new CustomEvent("cue", { detail }));

/** @param {number} milliseconds */
export const sleep = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));

/**
 * The item that an arrow key, Home or End leads to from the one in focus.
 * @type {(event: KeyboardEvent, items: HTMLElement[], arrows?: string[]) => HTMLElement | undefined}
 */
export function neighbour(event, items, [back, on] = ["ArrowLeft", "ArrowRight"]) {
	const at = items.findIndex((item) => item.contains(document.activeElement));
	const to = { [back]: Math.max(at, 0) - 1, [on]: (at + 1) % items.length, Home: 0, End: -1 }[event.key];
	if (to === undefined || event.altKey) return undefined;
	event.preventDefault();
	return items.at(to);
}

/** Makes one item the group's only stop for Tab. @type {(items: HTMLElement[], stop: EventTarget | null) => void} */
export function rove(items, stop) {
	for (const item of items) item.tabIndex = item === stop ? 0 : -1;
}
