import { find, findAll, sleep } from "../dom.js";
import { now } from "../store.js";
import { layOut } from "./layout.js";

const FLIGHT = 270;
const TURN = 130;
const easing = "cubic-bezier(.2,.7,.3,1)";
const reduced = matchMedia("(prefers-reduced-motion: reduce)");

let longest = Infinity;

/** Limits how long each motion holds up the next. Cards then overlap in flight. @param {number} milliseconds */
export function hurry(milliseconds) {
	longest = milliseconds;
}

/** @param {number} milliseconds */
export const pause = (milliseconds) => sleep(Math.min(milliseconds, longest));

export const isQuick = () => now.preferences.quick || reduced.matches || document.hidden || longest <= 0;

const cards = () => findAll("#felt .cards .card").filter((card) => card.offsetWidth);

/** Resolves when the motion is over: at once with quick deals. @type {(elements: Element[], frames: PropertyIndexedKeyframes, duration: number) => Promise<void>} */
async function move(elements, frames, duration) {
	if (isQuick()) return;
	const motions = elements.map((element) => element.animate(frames, { duration, easing: "ease-in", fill: "both" }));
	await pause(duration);
	for (const motion of motions) motion.cancel();
}

/** The transform that puts an element where `from` is. @type {(element: Element, from: DOMRect) => string} */
function offset(element, from) {
	const to = element.getBoundingClientRect();
	const x = from.x + from.width / 2 - to.x - to.width / 2;
	const y = from.y + from.height / 2 - to.y - to.height / 2;
	return `translate(${x}px, ${y}px) scale(${from.width / to.width})`;
}

/** Makes a change, after which cards and wagers glide to their new places, and new cards fly from the shoe. @param {() => void} change */
export async function glide(change) {
	if (isQuick()) return change();
	const movers = () => [...cards(), ...findAll(".wager:not([hidden])")];
	const places = new Map(movers().map((mover) => [mover, mover.getBoundingClientRect()]));
	change();
	layOut();
	const shoe = find("#shoe").getBoundingClientRect();
	const moving = movers().filter((mover) => mover.offsetWidth && (places.has(mover) || mover.matches(".card")));
	for (const flight of moving.flatMap((mover) => mover.getAnimations())) flight.cancel();
	const starts = moving.map((mover) => {
		const from = places.get(mover);
		return from ? offset(mover, from) : `${offset(mover, shoe)} rotate(-24deg)`;
	});
	for (const [at, mover] of moving.entries())
		mover.animate({ transform: [starts[at], "none"] }, { duration: FLIGHT, easing });
	await pause(FLIGHT);
}

/** Turns the hole card, making the change while it is edge on. @param {() => void} change */
export async function turnOver(change) {
	const hole = findAll("#dealer .card").slice(-1);
	const transform = ["none", "translateY(-5%) scale(0, 1.1)"];
	await move(hole, { transform }, TURN);
	change();
	await move(hole, { transform: transform.reverse() }, TURN);
}

export const sweep = () =>
	move(cards(), { transform: ["none", "translate(-40vw, -20vh) rotate(-30deg)"], opacity: [1, 0] }, 200);

export const riffle = () => move([find("#shoe")], { rotate: ["0deg", "-9deg", "9deg", "-9deg", "9deg", "0deg"] }, 450);

/** A moment to take in what has just been shown. */
export const beat = () => move([], {}, 260);
