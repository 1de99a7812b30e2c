// Shows who comes and goes in the felt's top row, and each reaction at its seat. Both disappear on their own, without a sound.
import { find, findAll, make } from "../dom.js";
import { currentSeat } from "../play/identity.js";
import { readStored, writeStored } from "../storage.js";
import { store, subscribe } from "../store.js";
import { announce } from "../table/events.js";
import { isolatedName, nameTag } from "./names.js";

const SHOWN_MS = 3500;

/** @type {Record<string, string>} */
const DEEDS = {
	sat_down: "sat down",
	left: "left",
	removed: "was removed",
	idle: "was idle, and left",
	skipped: "was skipped",
};

const line = make("p", { id: "news", "aria-hidden": true });
find("#deck").after(line);

export const showsReactions = () => readStored("reactions", { shown: true }).shown;

/** @param {boolean} shown */
export const setShowsReactions = (shown) => writeStored("reactions", { shown });

/** Shows a message for a moment, in place of the last one there. @type {(parent: HTMLElement, message: HTMLElement) => void} */
function flash(parent, message) {
	findAll(`:scope > .${message.className}`, parent)[0]?.remove();
	parent.append(message);
	setTimeout(() => message.remove(), SHOWN_MS);
}

/** @param {Schemas["Notice"]} notice */
function show(notice) {
	const { type, seat, name, reaction } = notice;
	const isOwn = seat === store.game?.seat;
	if (reaction && (isOwn || showsReactions())) {
		const bubble = make("p", { class: "bubble", "aria-hidden": true }, make("i", {}, reaction.emoji), reaction.label);
		flash(findAll(".seat .plate")[seat], bubble);
		announce(`${isOwn ? "You" : isolatedName(notice)}: ${reaction.label}`);
	} else if (DEEDS[type] && !isOwn) {
		flash(line, make("span", { class: "deed" }, nameTag(name), ` ${DEEDS[type]}`));
		announce(`${isolatedName(notice)} ${DEEDS[type]}.`);
	}
}

/** The last version seen. What happened before the player arrived is not news. @type {Room | null} */
let seen = null;

subscribe(() => {
	// Until a request for a seat is answered, the player's own arrival looks like someone else's.
	if (currentSeat() && !store.game && store.room) return;
	const [before, room] = [seen, store.room];
	seen = room;
	if (!room) line.replaceChildren();
	if (!room || room === before || room.id !== before?.id) return;
	// Wait for the seats to be drawn.
	for (const notice of room.notices) if (notice.version > before.version) queueMicrotask(() => show(notice));
});
