import { find, findAll, sleep } from "../dom.js";
import { store } from "../store.js";
import { layOut } from "./layout.js";

const FLIGHT_MS = 270;
const FLIP_MS = 130;
const easing = "cubic-bezier(.2,.7,.3,1)";
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

let maxDelay = Infinity;

/** Limits how long each animation delays the next, so that cards may overlap in flight. @param {number} milliseconds */
export function limitDelay(milliseconds) {
	maxDelay = milliseconds;
}

/** @param {number} milliseconds */
export const pause = (milliseconds) => sleep(Math.min(milliseconds, maxDelay));

export const isQuick = () => store.preferences.quick || reducedMotion.matches || document.hidden || maxDelay <= 0;

const cards = () => findAll("#felt .cards .card").filter((card) => card.offsetWidth);

/** Resolves when the animation ends, or at once with quick deals. @type {(elements: Element[], frames: PropertyIndexedKeyframes, duration: number) => Promise<void>} */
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

/** Applies a change, then animates cards and wagers to their new positions. New cards fly from the shoe. @param {() => void} change */
export async function animateChange(change) {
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
		mover.animate({ transform: [starts[at], "none"] }, { duration: FLIGHT_MS, easing });
	await pause(FLIGHT_MS);
}

/** Flips the hole card, applying the change halfway through. @param {() => void} change */
export async function turnOver(change) {
	const hole = findAll("#dealer .card").slice(-1);
	const transform = ["none", "translateY(-5%) scale(0, 1.1)"];
	await move(hole, { transform }, FLIP_MS);
	change();
	await move(hole, { transform: transform.reverse() }, FLIP_MS);
}

export const sweepCards = () =>
	move(cards(), { transform: ["none", "translate(-40vw, -20vh) rotate(-30deg)"], opacity: [1, 0] }, 200);

export const animateShuffle = () =>
	move([find("#shoe")], { rotate: ["0deg", "-9deg", "9deg", "-9deg", "9deg", "0deg"] }, 450);

/** A short pause, so that the player can see what just happened. */
export const shortPause = () => move([], {}, 260);
