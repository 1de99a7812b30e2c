// The host's dialog: the bots, the time, the people at the table, and starting a tournament.
import { attempt, defineDialog } from "../../dialogs/dialog.js";
import { closestTo, find, findAll, make, resizeChildren, set, write } from "../../dom.js";
import { redraw, store, subscribe } from "../../store.js";
import { hostKey } from "../host-keys.js";
import { changeSettings, remove, skip, start, startLabel } from "../hosting.js";
import { blankName, drawName } from "../names.js";
import { botsIn, peopleIn } from "../queries.js";
import { offerBots, offerTimes } from "./choices.js";
import * as invitation from "./invitation.js";

export const { dialog, open } = await defineDialog("host", {
	fill: () => find("#host-done").focus({ preventScroll: true }),
	follows: () => store.roomId,
	styles: ["rooms/dialogs"],
});
const bots = find("#host-bots", HTMLSelectElement);
const seconds = find("#host-seconds", HTMLSelectElement);
const people = find("#people");

/** The person whose removal is to be confirmed. The question lapses if someone else takes their seat. */
let toRemove = "";
/** Settings are sent in order, and their fields are left alone meanwhile. */
let changes = Promise.resolve();
let unanswered = 0;

/** @param {RoomSeat} seat */
const keyOf = ({ seat, name }) => `${seat} ${name}`;

/** @type {(action: string, label: string, look?: string) => HTMLElement} */
const button = (action, label, look = "button") =>
	make("button", { type: "button", class: look, "data-action": action }, label);

const blankRow = () =>
	make(
		"li",
		{},
		make("div", {}, blankName(), make("p", { class: "aside" })),
		button("skip", "Skip"),
		button("ask", "Remove…"),
		button("remove", "Remove", "button primary"),
		// Cancel is last, where the second half of a double click on Remove… may land.
		button("keep", "Cancel"),
	);

/** Each seat keeps its own row, so that a button never comes to mean another player. @type {(row: HTMLElement, seat: RoomSeat, room: Room) => void} */
function drawRow(row, seat, room) {
	const [name, note, ...buttons] = findAll(".name, .aside, button", row);
	const isAsked = toRemove === keyOf(seat);
	const isAwaited = room.waiting_for.includes(seat.seat);
	const state = isAwaited ? (room.turn === null ? "Has not bet" : "Deciding") : seat.away ? "Away" : "";
	row.hidden = !seat.taken || seat.bot || seat.left || seat.seat === store.game?.seat;
	drawName(name, seat.name);
	write(note, isAsked ? "They lose their seat and its chips. A hand in play stays as it is." : state);
	for (const button of buttons) {
		const { action } = button.dataset;
		button.hidden = isAsked !== (action === "remove" || action === "keep");
		set(button, {
			"aria-label": `${button.textContent} ${seat.name}`,
			"aria-disabled": action === "skip" && !isAwaited,
		});
	}
}

/** @param {Room} room */
function draw(room) {
	if (!unanswered) {
		offerBots(bots, room.seats.length - Math.max(peopleIn(room).length, 1), botsIn(room));
		offerTimes(seconds, room.turn_seconds);
	}
	bots.disabled = room.tournament?.state === "playing";
	const rows = resizeChildren(people, room.seats.length, blankRow);
	for (const seat of room.seats) drawRow(rows[seat.seat], seat, room);
	find("#no-people").hidden = rows.some(({ hidden }) => !hidden);
	find("#host-start").hidden = !startLabel();
	write("#host-start", startLabel() || "Start");
}

subscribe(() => {
	if (!dialog.open) toRemove = "";
	else if (store.room && hostKey()) draw(store.room);
	else dialog.close();
});

for (const [name, select] of Object.entries({ bots, turn_seconds: seconds })) {
	select.addEventListener("change", () => {
		const change = { [name]: Number(select.value) };
		unanswered++;
		changes = changes.then(async () => {
			await attempt(dialog, () => changeSettings(change));
			unanswered--;
			redraw();
		});
	});
}

people.addEventListener("click", (event) => {
	const row = closestTo(event, "li");
	const action = closestTo(event, "button:not([aria-disabled=true])")?.dataset.action;
	const seat = row && store.room?.seats[findAll("li", people).indexOf(row)];
	if (!seat || !action) return;
	if (action === "skip") return attempt(dialog, () => skip(seat.seat));
	toRemove = action === "ask" ? keyOf(seat) : "";
	redraw();
	if (action !== "remove") return findAll(`[data-action=${toRemove ? "keep" : "ask"}]`, row)[0].focus();
	// The row is about to go.
	find("#host-done").focus();
	attempt(dialog, () => remove(seat.seat));
});

find("#host-invite").addEventListener("click", invitation.open);
find("#host-start").addEventListener("click", () => attempt(dialog, () => start().then(() => dialog.close())));
