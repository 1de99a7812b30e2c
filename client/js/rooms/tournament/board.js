// A tournament on the felt: the round and the player's place where the scores usually are, and the standings on a wide screen.
import { find, icon, make, set, write } from "../../dom.js";
import { store, subscribe } from "../../store.js";
import { announce } from "../../table/events.js";
import { amount } from "../../text/numbers.js";
import { open } from "../dialogs/standings.js";
import { hasPlaces, standingAt } from "../queries.js";
import { drawList } from "./lists.js";
import { firstToPlay, ordinal, placeText, stage } from "./text.js";

const round = make("b");
const place = make("span");
const help = "See the standings.";
const button = make("button", { id: "round", type: "button", "data-help": help }, icon("standings"), round, " ", place);
const list = make("ol", { class: "standings" });
const board = make("section", { id: "board", "aria-label": "Standings" }, list);
button.hidden = board.hidden = true;
button.addEventListener("click", open);
find("#scores").after(button, board);

/** The round that screen readers were last told of. */
let announced = 0;

/** @type {(room: Room, tournament: Tournament) => void} */
function draw(room, tournament) {
	const own = hasPlaces(room) && standingAt(room, store.game?.seat);
	write(round, stage(tournament));
	write(
		place,
		!own ? "" : own.behind ? `${ordinal(own.place)}, ${amount(own.behind)} behind` : `You: ${ordinal(own.place)}`,
	);
	drawList(list, tournament.standings);
	if (tournament.state !== "playing" || tournament.round === announced) return;
	const standing = own ? ` You are ${placeText(tournament, own)}.` : "";
	announce(`${stage(tournament)}.${standing} ${firstToPlay(room, store.game?.seat)}`);
}

subscribe(() => {
	const { room } = store;
	const tournament = room?.tournament;
	const isBetting = tournament?.state === "playing" && room?.phase === "betting" && !store.scene?.dealing;
	set(find("#felt"), { "data-tournament": isBetting ? "betting" : tournament?.state });
	find("#scores").hidden = !!tournament;
	button.hidden = !tournament;
	board.hidden = !tournament || tournament.state === "gathering";
	if (room && tournament) draw(room, tournament);
	announced = tournament?.state === "playing" ? tournament.round : 0;
});
