// Runs in the page and finds layout faults. It knows nothing about the layout, only which elements must not overlap.
const SMALLEST_CARD = 40;
const SMALLEST_TEXT = 12;
/** The share of a card's width that its corner index takes. */
const INDEX = 0.22;
const SOLID =
	".card, .chip, .spot, .panel, .plaque, .plate, .seat:not(.own), .tag > *, #scores, #notes li, #print text, input, button, #rail, footer";

const all = (selector) => [...document.querySelectorAll(selector)].filter(isShown);
const nameOf = (element) => `<${element.id || element.alt || element.className || element.localName}>`;

function isShown(element) {
	const painted = element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
	return painted && !element.closest(".unseen, noscript");
}

const overlaps = (a, b) =>
	Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
	Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;

const contains = (outer, inner) =>
	inner.left > outer.left - 1 &&
	inner.right < outer.right + 1 &&
	inner.top > outer.top - 1 &&
	inner.bottom < outer.bottom + 1;

/** Each line of text, trimmed to the height of its letters. The curved printed rules are checked as solid elements. */
function lines() {
	const found = [];
	const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
	while (walker.nextNode()) {
		const { data, parentElement: element } = walker.currentNode;
		if (!data.trim() || !isShown(element) || element.closest("svg")) continue;
		const size = Number.parseFloat(getComputedStyle(element).fontSize);
		const range = new Range();
		range.selectNode(walker.currentNode);
		// A name may be longer than any screen, and ends in an ellipsis.
		const rects = (
			element.closest("#table-name span, #player-name span:has(> i:empty), .name bdi") ?? range
		).getClientRects();
		for (const { x, y, width, height } of rects) {
			const box = new DOMRect(x, y + height / 2 - size * 0.4, width, size * 0.8);
			found.push({ name: `"${data.trim()}"`, element, box, size });
		}
	}
	return found;
}

/** The rectangles that must contain an element: the window, and any ancestor that clips it or is solid. */
function frames(element) {
	const found = [new DOMRect(0, 0, innerWidth, innerHeight)];
	for (let outer = element; outer !== document.body; outer = outer.parentElement) {
		if (!outer.getClientRects().length) continue;
		if (outer.matches(SOLID) || getComputedStyle(outer).overflow !== "visible")
			found.push(outer.getBoundingClientRect());
	}
	return found;
}

function* collisions(things) {
	const related = (a, b) => a.contains(b) || b.contains(a);
	const overlapByDesign = (a, b) => a.closest(".cards, .stack, #print")?.contains(b);
	for (const [at, a] of things.entries()) {
		if (!frames(a.element).every((frame) => contains(frame, a.box))) yield `${a.name} is cut`;
		for (const b of things.slice(at + 1)) {
			if (!overlaps(a.box, b.box)) continue;
			const exempt = !(a.size && b.size) && (related(a.element, b.element) || overlapByDesign(a.element, b.element));
			if (!exempt) yield `${a.name} overlaps ${b.name}`;
		}
	}
}

function* smallThings(texts) {
	const printed = all("#print text").map((element) => ({
		name: `"${element.textContent}"`,
		size: Number.parseFloat(getComputedStyle(element).fontSize) * element.getScreenCTM().a,
	}));
	for (const { name, size } of [...texts, ...printed]) {
		if (size < SMALLEST_TEXT) yield `${name} is ${size}px high`;
	}
	for (const field of all("input[type=number]")) {
		if (field.scrollWidth > field.clientWidth) yield `${nameOf(field)} is cut`;
	}
	for (const card of all(".hand .card")) {
		const { left, width } = card.getBoundingClientRect();
		const showing = (card.nextElementSibling?.getBoundingClientRect().left ?? left + width) - left;
		if (showing < width * INDEX) yield `the index of ${nameOf(card)} is covered`;
		if (width < SMALLEST_CARD && card.closest("#hands")) yield `${nameOf(card)} is ${width}px wide`;
	}
}

export async function faults() {
	await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
	const texts = lines();
	const solids = all(SOLID).map((element) => ({
		name: nameOf(element),
		element,
		box: element.getBoundingClientRect(),
	}));
	return [...collisions([...texts, ...solids]), ...smallThings(texts)];
}
