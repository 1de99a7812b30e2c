// Play with Others: creates a room or lists the open ones. Inside a room, it shows the invitation link.

import { api } from "../api/http.js";
import { nullOn } from "../api/problem.js";
import { find, focusTable, make, write } from "../dom.js";
import { allGames } from "../play/games.js";
import * as roomFeature from "../rooms/index.js";
import { getRoom, linkTo, listRooms } from "../rooms/routes.js";
import { isolatedName, peopleIn, ROOM_NOTICES, summary } from "../rooms/text.js";
import { store } from "../store.js";
import { tableTitle } from "../text/rules.js";
import { attempt, defineDialog, latestOnly, onSubmit } from "./dialog.js";

const PAGE_SIZE = 20;
const LOCAL = /^(localhost|127(\.\d+){3}|\[::1\])$/;
const latest = latestOnly();
/** @type {string | null} */
let next = null;

export const { dialog, open } = await defineDialog("rooms", {
	fill,
	follows: () => [store.identity.token, store.roomId, store.room?.id],
	styles: ["dialogs/rooms"],
});
const link = find("#room-link", HTMLInputElement);
const bots = find("#room-bots", HTMLSelectElement);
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

/** @type {(page: Schemas["RoomPage"]) => void} */
function addRooms(page) {
	find("#open-rooms").append(...page.rooms.map((room) => roomRow(room, "Watch")));
	next = page.next;
	more.hidden = !next;
}

async function fillLobby() {
	const game = store.game ?? store.ended;
	write("#room-table", game ? tableTitle(game) : "usual");
	// Leave one seat for the room's creator and one for a friend.
	const counts = Array.from({ length: Math.max(roomFeature.newRoomTable().seats - 1, 1) }, (_, count) => count);
	if (bots.length !== counts.length) bots.replaceChildren(...counts.map((count) => new Option(String(count))));
	const [own, page] = await latest(Promise.all([ownRooms(), listRooms({ limit: PAGE_SIZE })]));
	find("#own-rooms").hidden = !own.length;
	find("#own-rooms ul").replaceChildren(...own.map((room) => roomRow(room, "Go Back")));
	find("#open-rooms").replaceChildren();
	addRooms(page);
	find("#no-rooms").hidden = page.rooms.length > 0;
}

function fill() {
	write("#rooms-title", store.roomId ? "Invite Friends" : "Play with Others");
	find("#lobby").hidden = !!store.roomId;
	find("#invitation").hidden = !store.roomId;
	if (!store.roomId) return fillLobby();
	link.value = linkTo(store.roomId);
	write("#copied", "");
	write("#room-stacked", store.room?.stacked ? ROOM_NOTICES.stacked : "");
	find("#local-link").hidden = !LOCAL.test(location.hostname);
	find("#copy-link").focus();
}

/** A page on plain http has no `navigator.clipboard`. */
async function copy() {
	link.select();
	const done = await (navigator.clipboard?.writeText(link.value) ?? Promise.reject()).then(
		() => true,
		() => document.execCommand("copy"),
	);
	write("#copied", done ? "Copied." : "The link is selected. Copy it from there.");
}

onSubmit("#new-room", async () => {
	const room = await roomFeature.makeRoom({
		bots: Number(bots.value),
		turn_seconds: Number(find("#room-seconds", HTMLSelectElement).value),
		listed: find("#room-listed", HTMLInputElement).checked,
	});
	// The player may have cancelled by closing the dialog while waiting.
	if (dialog.open) roomFeature.enter(room, true);
});

link.addEventListener("focus", () => link.select());
find("#copy-link").addEventListener("click", copy);
more.addEventListener("click", () =>
	attempt(dialog, async () => addRooms(await latest(listRooms({ limit: PAGE_SIZE, before: next })))),
);
dialog.addEventListener("close", () => store.game && focusTable());
