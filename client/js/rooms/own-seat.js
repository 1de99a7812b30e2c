// What a version of the room changes in the player's own part of the table: their game, their hands and their bets.
import { defaultBets, storeFieldsFor } from "../play/resume.js";
import { allows, stageKey, store, update } from "../store.js";
import { ownSeat, placedBets } from "./queries.js";

/** Whether to keep the bets being edited, which other players' moves must not reset. @param {Game} game */
function keepsBets(game) {
	const before = store.game;
	if (before?.id !== game.id || before.acted?.times !== game.acted?.times) return false;
	const [was, is] = [before, game].map((state) => JSON.stringify(placedBets(state)));
	// A bet that is taken back stays on its spot, to be changed.
	return is ? is === was : allows("deal", before) || (!!was && before.round === game.round);
}

/** @type {(game: Game) => Partial<typeof store>} */
export function seatChanges(game) {
	const table = { ...storeFieldsFor(game), hint: "" };
	const placed = placedBets(game);
	const bets = keepsBets(game) ? {} : { ...defaultBets(game), ...(placed && { bets: placed }) };
	const isTakenBack = store.scene?.placedBets && keepsBets(game);
	if (!placed && !isTakenBack) return { ...table, ...bets };
	return { ...table, ...bets, scene: { ...table.scene, hands: [], boxes: [], placedBets: placed } };
}

/** Changes with what the player sees of their own seat. @param {Game | null} game */
export const seatKey = (game) =>
	game &&
	JSON.stringify([
		stageKey(game),
		game.deck.remaining,
		game.allowed_actions,
		game.bankroll,
		placedBets(game),
		ownSeat(game).away,
		game.room?.phase,
		game.room?.tournament?.state,
	]);

/** @type {(room: Room) => Partial<typeof store>} */
export function spectatorChanges({ dealer, deck }) {
	const nothing = { hands: [], boxes: [], active_hand: null, active_box: null };
	const scene = { ...nothing, dealer: structuredClone(dealer), remaining: deck.remaining };
	return { game: null, scene, ended: null, odds: null, hint: "" };
}

/** Once the cards are coming, a change to the bet that has not been sent is dropped. @param {Game | null} next */
export function closeBetting(next) {
	const { scene } = store;
	if (scene?.placedBets && !(next && placedBets(next)))
		update({ scene: { ...scene, placedBets: undefined }, bets: scene.placedBets, betError: "" });
}
