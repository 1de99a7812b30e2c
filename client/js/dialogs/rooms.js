// Play with Others: makes a room or lists the open ones. In a room, it gives the link.
import { tolerate } from "../api/problem.js";
import { api } from "../api/routes.js";
import { find, make, write } from "../dom.js";
import { allGames } from "../play/finding.js";
import * as visiting from "../rooms/index.js";
import { getRoom, linkTo, listRooms } from "../rooms/routes.js";
import { named, peopleIn, SAY, summary } from "../rooms/words.js";
import { now } from "../store.js";
import { focusTable } from "../window/focus.js";
import { tableTitle } from "../words/rules.js";
import { attempt, defineDialog, latestOnly, onSubmit } from "./dialog.js";

const PAGE = 20;
const LOCAL = /^(localhost|127(\.\d+){3}|\[::1\])$/;
const latest = latestOnly();
/** @type {string | null} */
let next = null;

export const { dialog, open } = await defineDialog("rooms", {
	fill,
	follows: () => [now.identity.token, now.link, now.room?.id],
	styles: ["dialogs/rooms"],
});
const link = find("#room-link", HTMLInputElement);
const bots = find("#room-bots", HTMLSelectElement);
const more = find("#more-rooms");

/** @type {(room: Room, verb: string) => HTMLElement} */
function roomRow(room, verb) {
	const names = peopleIn(room).map(named).join(", ");
	const button = make("button", { type: "button", class: "button" }, verb);
	button.addEventListener("click", () => {
		dialog.close();
		visiting.enter(room);
	});
	const about = [make("strong", {}, tableTitle(room)), names && ` with ${names}`, make("small", {}, summary(room))];
	return make("li", {}, make("p", {}, ...about), button);
}

/** The rooms in which the player has a seat, or has asked for one. Those that are lost are forgotten. */
async function ownRooms() {
	if (now.identity.token) return (await allGames()).flatMap(({ room }) => room ?? []);
	const rooms = Object.entries(now.identity.rooms).map(async ([id, seat]) => {
		const asking = typeof seat === "string" ? api.game(seat).then(({ room }) => room) : getRoom(id);
		const room = await asking.catch(tolerate(401, 403, 404));
		if (!room) visiting.noteSeat(id);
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
	const game = now.game ?? now.ended;
	write("#room-table", game ? tableTitle(game) : "usual");
	// One seat is the maker's, and one is kept for a friend.
	const counts = Array.from({ length: Math.max(visiting.tableAtHand().seats - 1, 1) }, (_, count) => count);
	if (bots.length !== counts.length) bots.replaceChildren(...counts.map((count) => new Option(String(count))));
	const [own, page] = await latest(Promise.all([ownRooms(), listRooms({ limit: PAGE })]));
	find("#own-rooms").hidden = !own.length;
	find("#own-rooms ul").replaceChildren(...own.map((room) => roomRow(room, "Go Back")));
	find("#open-rooms").replaceChildren();
	addRooms(page);
	find("#no-rooms").hidden = page.rooms.length > 0;
}

function fill() {
	write("#rooms-title", now.link ? "Invite Friends" : "Play with Others");
	find("#lobby").hidden = !!now.link;
	find("#invitation").hidden = !now.link;
	if (!now.link) return fillLobby();
	link.value = linkTo(now.link);
	write("#copied", "");
	write("#room-stacked", now.room?.stacked ? SAY.stacked : "");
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
	const room = await visiting.makeRoom({
		bots: Number(bots.value),
		turn_seconds: Number(find("#room-seconds", HTMLSelectElement).value),
		listed: find("#room-listed", HTMLInputElement).checked,
	});
	// Closing the dialog while the server was slow has called it off.
	if (dialog.open) visiting.enter(room, true);
});

link.addEventListener("focus", () => link.select());
find("#copy-link").addEventListener("click", copy);
more.addEventListener("click", () =>
	attempt(dialog, async () => addRooms(await latest(listRooms({ limit: PAGE, before: next })))),
);
dialog.addEventListener("close", () => now.game && focusTable());
