// The plaque in the middle of the felt while the player cannot play: it seats a spectator, and starts or ends a tournament.
import { asProblem } from "../api/problem.js";
import { find, findAll, mayTakeFocus, set, write } from "../dom.js";
import { loadStyles, loadView } from "../features.js";
import { exclusively } from "../play/session.js";
import { redraw, store, subscribe, update } from "../store.js";
import { togglePlaque } from "../table/felt.js";
import * as invitation from "./dialogs/invitation.js";
import * as standings from "./dialogs/standings.js";
import { start, startLabel } from "./hosting.js";
import { sitDown } from "./membership.js";
import { refusal, storedNickname, takeNickname } from "./nickname.js";
import { summary } from "./text.js";
import { isResultOnShow } from "./tournament/ending.js";
import { terms, winnerText } from "./tournament/text.js";

const [view] = await Promise.all([loadView("welcome"), loadStyles("forms")]);
find("#middle").insertAdjacentHTML("beforeend", view);

const form = find("#sit-down");
const field = find("#nickname", HTMLInputElement);
const startButton = find("#welcome-start");

/** The heading, and the line under it. @type {(room: Room, game: Game | null) => string[]} */
function textOf(room, game) {
	const { tournament } = room;
	const next = startLabel() ? "" : "The host starts it.";
	if (tournament?.state === "finished")
		return [
			winnerText(room, game?.seat),
			!game ? "Sit down for the rematch." : next && "The host can start a rematch.",
		];
	if (tournament) return [game ? "Waiting for players" : "Join the tournament", `${terms(tournament)}. ${next}`];
	return [room.open_seats ? "Join the table" : "The table is full", summary(room)];
}

/** Moves the focus to the field only where that opens no keyboard over the table. */
function offerSeat() {
	field.value = storedNickname();
	const asks = !field.hidden && !field.value && matchMedia("(pointer: fine)").matches;
	if (mayTakeFocus()) (asks ? field : find("#sit-down button")).focus();
}

function drawRefusal() {
	const error = find("#nickname-error");
	const isNew = refusal.text && refusal.text !== error.textContent;
	write(error, refusal.text);
	set(field, { "aria-invalid": !!refusal.text });
	if (isNew) field.focus();
}

/** @param {Room} room */
function draw(room) {
	const { game, identity, busy } = store;
	const [title, detail] = textOf(room, game);
	write("#welcome strong", title);
	write("#welcome small", detail);
	field.hidden = !!identity.token;
	togglePlaque("#welcome-invite", game && room.tournament?.state === "gathering");
	togglePlaque("#welcome-podium", room.tournament?.state === "finished");
	togglePlaque("#welcome-start", startLabel());
	write(startButton, startLabel() || "Start");
	for (const button of findAll("#sit-down button, #welcome-start")) set(button, { "aria-disabled": busy });
}

subscribe(() => {
	const { room, game, scene } = store;
	const state = room?.tournament?.state;
	const isShown = !!room && (state ? state !== "playing" && !scene?.dealing && !isResultOnShow() : !game);
	const isNewlyOffered = isShown && !game && form.hidden;
	if (room && isShown) draw(room);
	togglePlaque("#sit-down", isShown && !game);
	togglePlaque("#welcome", isShown);
	if (isNewlyOffered) offerSeat();
	drawRefusal();
});

form.addEventListener("submit", (event) => {
	event.preventDefault();
	if (!store.busy) sitDown(takeNickname(field));
});
field.addEventListener("input", () => {
	refusal.text = "";
	redraw();
});
// A capital letter in a nickname is not a shortcut.
field.addEventListener("keydown", (event) => event.key.length === 1 && event.stopPropagation());

find("#welcome-invite").addEventListener("click", invitation.open);
find("#welcome-podium").addEventListener("click", standings.open);
startButton.addEventListener("click", () => {
	if (store.busy) return;
	exclusively(() =>
		start().catch((error) => {
			if (asProblem(error).transient) throw error;
			update({ notice: error.message });
		}),
	);
});
