// Remembers each game's standing bets, which the server knows only while the last round is on the table.
import { affordable } from "../play/rebet.js";
import { readStored, writeStored } from "../storage.js";
import { allows, isPlayed, store, subscribe } from "../store.js";
import { showBets } from "./bets.js";

const KEY = "standing bets";
const MAX_GAMES = 30;

/** @typedef {{id: string, stage: number} & Pick<typeof store, "bets" | "spot" | "editedSpots">} Draft */

const drafts = () => readStored(KEY, { drafts: /** @type {Draft[]} */ ([]) }).drafts;

/** Changes with the player's next deal, but not with a shuffle or a round that they sit out. @param {Game} game */
const stageOf = (game) => game.acted?.times ?? game.round;

/** An unplayed game is deleted when it is left, so its bets are kept under its table and rules. @param {Game} game */
const unplayedId = ({ table, rules }) => JSON.stringify([table, rules]);

/** @param {Game} game */
const idOf = (game) => (game.room || isPlayed(game) ? game.id : unplayedId(game));

/** @param {Game} game */
function restore(game) {
	const draft = drafts().find(({ id, stage }) => id === idOf(game) && stage === stageOf(game));
	const bets = draft && affordable(draft.bets, game);
	if (!bets || JSON.stringify(bets) === JSON.stringify(store.bets)) return;
	showBets(bets.length === draft.bets.length ? { bets, spot: draft.spot, editedSpots: draft.editedSpots } : { bets });
}

/** @param {Game} game */
function save(game) {
	const { bets, spot, editedSpots } = store;
	const own = { id: idOf(game), stage: stageOf(game), bets, spot, editedSpots };
	const others = drafts().filter(({ id }) => id !== game.id && id !== unplayedId(game));
	writeStored(KEY, { drafts: [own, ...others].slice(0, MAX_GAMES) });
}

/** What was last restored or saved. @type {Partial<typeof store>} */
let seen = {};

subscribe(() => {
	const { game, bets } = store;
	if (!game?.rules.betting || !allows("deal") || (game === seen.game && bets === seen.bets)) return;
	const isNewlyShown = game !== seen.game;
	seen = { game, bets };
	if (isNewlyShown) restore(game);
	save(game);
});
