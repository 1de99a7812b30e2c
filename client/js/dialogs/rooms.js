// Play with Others: creates a room or lists the open ones.

import { api } from "../api/http.js";
import { nullOn } from "../api/problem.js";
import { find, focusTable, make } from "../dom.js";
import { allGames } from "../play/games.js";
import { hostedRoomIds, storeHostKey } from "../rooms/host-keys.js";
import * as roomFeature from "../rooms/index.js";
import { isolatedName } from "../rooms/names.js";
import { peopleIn } from "../rooms/queries.js";
import { getRoom, listRooms } from "../rooms/routes.js";
import { summary } from "../rooms/text.js";
import { store, update } from "../store.js";
import { tableTitle } from "../text/rules.js";
import { attempt, defineDialog, latestOnly } from "./dialog.js";
import { fillForm, setUpForm } from "./new-room.js";

const PAGE_SIZE = 20;
const latest = latestOnly();
/** @type {string | null} */
let next = null;
let isFormFilled = false;

export const { dialog, open } = await defineDialog("rooms", {
	fill,
	follows: () => store.identity.token,
	styles: ["dialogs/rooms"],
});
setUpForm(dialog);
const more = find("#more-rooms");

/** @type {(room: Room, verb: string) => HTMLElement} */
function roomRow(room, verb) {
	const names = peopleIn(room).map(isolatedName).join(", ");
	const button = make("button", { type: "button", class: "button" }, verb);
	button.addEventListener("click", () => {
		dialog.close();
		roomFeature.enter(room);
	});
	const about = [make("strong", {}, tableTitle(room)), names && ` with ${names}`, make("small", {}, summary(room))];
	return make("li", {}, make("p", {}, ...about), button);
}

/** The rooms where the player has, or has requested, a seat. Seats that no longer exist are forgotten. */
async function ownRooms() {
	if (store.identity.token) return (await allGames()).flatMap(({ room }) => room ?? []);
	const rooms = Object.entries(store.identity.rooms).map(async ([id, seat]) => {
		const lookup = typeof seat === "string" ? api.game(seat).then(({ room }) => room) : getRoom(id);
		const room = await lookup.catch(nullOn(401, 403, 404));
		if (!room) roomFeature.storeSeat(id);
		return room ?? [];
	});
	return (await Promise.all(rooms)).flat();
}

/** The rooms that this browser made and that have people in them. The keys of those that have closed are forgotten. */
async function hostedRooms() {
	const rooms = hostedRoomIds().map(async (id) => {
		const room = await getRoom(id).catch(nullOn(404));
		if (!room) storeHostKey(id);
		return room && peopleIn(room).length ? room : [];
	});
	return (await Promise.all(rooms)).flat();
}

/** @type {(page: Schemas["RoomPage"]) => void} */
function addRooms(page) {
	find("#open-rooms").append(...page.rooms.map((room) => roomRow(room, "Watch")));
	next = page.next;
	more.hidden = !next;
}

async function fill() {
	if (!store.tables.length) update(await api.tables());
	// Retrying the lists must not undo what the player has chosen.
	if (!isFormFilled) fillForm();
	isFormFilled = true;
	const [seated, hosted, page] = await latest(
		Promise.all([ownRooms(), hostedRooms(), listRooms({ limit: PAGE_SIZE })]),
	);
	const own = [...new Map([...seated, ...hosted].map((room) => [room.id, room])).values()];
	find("#own-rooms").hidden = !own.length;
	find("#own-rooms ul").replaceChildren(...own.map((room) => roomRow(room, "Go Back")));
	find("#open-rooms").replaceChildren();
	addRooms(page);
	find("#no-rooms").hidden = page.rooms.length > 0;
}

more.addEventListener("click", () =>
	attempt(dialog, async () => addRooms(await latest(listRooms({ limit: PAGE_SIZE, before: next })))),
);
dialog.addEventListener("close", () => {
	isFormFilled = dialog.open;
	if (store.game) focusTable();
});
