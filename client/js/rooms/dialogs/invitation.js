// The link to the room that others can open, and its QR code.
import { defineDialog } from "../../dialogs/dialog.js";
import { find, set, write } from "../../dom.js";
import { store, subscribe } from "../../store.js";
import { getInvitation, linkTo } from "../routes.js";
import { ROOM_NOTICES } from "../text.js";

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

const { dialog, open: show } = await defineDialog("invitation", {
	fill,
	follows: () => store.roomId,
	styles: ["rooms/dialogs"],
});
const link = find("#room-link", HTMLInputElement);
const code = find("#qr-code");

/** The room whose maker is yet to see the invitation. */
let dueIn = "";
let lastPrompt = "";

export function open() {
	show();
	find("#copy-link").focus();
}

/** A refused nickname delays the seat, and with it the invitation. @param {string} roomId */
export function openOnceSeated(roomId) {
	dueIn = roomId;
}

/** @param {{link: string, shared?: boolean, qr_code?: string | null}} invitation `shared` is unknown until the server answers */
function draw({ link: address, shared, qr_code }) {
	if (link.value !== address) write("#copied", "");
	link.value = address;
	set(code, { src: qr_code });
	find("#scan").hidden = !qr_code;
	find("#not-shared").hidden = shared !== false;
	find("#local-link").hidden = shared !== undefined || !LOOPBACK.test(location.hostname);
}

/** The page's own link stands in until the server answers. */
async function fill() {
	const { roomId, room } = store;
	if (!roomId) return dialog.close();
	write("#room-stacked", room?.stacked ? ROOM_NOTICES.stacked : "");
	draw({ link: linkTo(roomId) });
	const invitation = await getInvitation(roomId);
	if (roomId === store.roomId) draw(invitation);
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

subscribe(() => {
	const { prompt, game, busy } = store;
	// The invitation is left open for friends to scan, and would hide the clock that their first bet starts.
	if (prompt && prompt !== lastPrompt) dialog.close();
	lastPrompt = prompt;
	if (busy || game?.room?.id !== dueIn) return;
	dueIn = "";
	// Wait until the other views have drawn this change, since opening a dialog draws them again.
	queueMicrotask(open);
});

link.addEventListener("focus", () => link.select());
find("#copy-link").addEventListener("click", copy);
dialog.addEventListener("close", () => write("#copied", ""));
