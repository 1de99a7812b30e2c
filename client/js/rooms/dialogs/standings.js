// A tournament's standings, which become a podium at its end.
import { attempt, defineDialog } from "../../dialogs/dialog.js";
import { find, mayTakeFocus, playCue, write } from "../../dom.js";
import { store, subscribe } from "../../store.js";
import { start, startLabel } from "../hosting.js";
import { standingAt } from "../queries.js";
import { isResultOnShow } from "../tournament/ending.js";
import { drawList, drawPodium } from "../tournament/lists.js";
import { firstToPlay, ownFinish, stage, terms, winnerText } from "../tournament/text.js";

export const { dialog, open } = await defineDialog("standings", {
	fill: () => find("#standings-dialog .content").focus(),
	follows: () => store.roomId,
	styles: ["rooms/podium"],
});
const rematch = find("#rematch");

/** The room whose finished tournament has had its podium shown. */
let celebrated = "";
let wasWatched = false;

/** @type {(room: Room, tournament: Tournament) => void} */
function draw(room, tournament) {
	const own = store.game?.seat;
	const isOver = tournament.state === "finished";
	write("#standings-title", tournament.state === "gathering" ? "Tournament" : stage(tournament));
	write("#winner", isOver ? winnerText(room, own) : "");
	write("#standings-note", (isOver ? ownFinish(room, own) : firstToPlay(room, own)) || `${terms(tournament)}.`);
	const below = drawPodium(find("#podium"), isOver ? tournament.standings : []);
	drawList(find("#standings"), isOver ? below : tournament.standings);
	rematch.hidden = !isOver || !startLabel();
}

/** Shows the podium once, to those who played or watched. Someone who has just followed the link wants a seat. @param {Room} room */
function celebrate(room) {
	celebrated = room.id;
	const standing = standingAt(room, store.game?.seat);
	if (wasWatched && standing?.place === 1) playCue("bonus");
	// Wait until the other views have drawn this change, since opening a dialog draws them again.
	if ((wasWatched || standing) && mayTakeFocus())
		queueMicrotask(() => document.querySelector("dialog[open]") || open());
}

subscribe(() => {
	const { room } = store;
	const tournament = room?.tournament;
	const isOver = tournament?.state === "finished";
	// A rematch needs everyone back at the table.
	if (dialog.open && (!tournament || (celebrated && !isOver))) dialog.close();
	if (room && tournament && dialog.open) draw(room, tournament);
	if (room && isOver && !isResultOnShow() && celebrated !== room.id) celebrate(room);
	if (isOver) return;
	celebrated = "";
	wasWatched = tournament?.state === "playing";
});

rematch.addEventListener("click", () => attempt(dialog, start));
