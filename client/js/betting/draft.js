// Remembers each game's standing bets, which the server knows only while the last round is on the table.
import { affordable } from "../play/rebet.js";
import { readStored, writeStored } from "../storage.js";
import { allows, store, subscribe } from "../store.js";
import { showBets } from "./bets.js";

const KEY = "standing bets";
const MAX_GAMES = 30;

/** @typedef {{id: string, stage: number} & Pick<typeof store, "bets" | "spot" | "editedSpots">} Draft */

const drafts = () => readStored(KEY, { drafts: /** @type {Draft[]} */ ([]) }).drafts;

/** Changes with the player's next deal, but not with a shuffle or a round that they sit out. @param {Game} game */
const stageOf = (game) => game.acted?.times ?? game.round;

/** @param {Game} game */
function restore(game) {
	const draft = drafts().find(({ id, stage }) => id === game.id && stage === stageOf(game));
	const bets = draft && affordable(draft.bets, game);
	if (!bets || JSON.stringify(bets) === JSON.stringify(store.bets)) return;
	showBets(bets.length === draft.bets.length ? { bets, spot: draft.spot, editedSpots: draft.editedSpots } : { bets });
}

/** @param {Game} game */
function save(game) {
	const { bets, spot, editedSpots } = store;
	const own = { id: game.id, stage: stageOf(game), bets, spot, editedSpots };
	writeStored(KEY, { drafts: [own, ...drafts().filter(({ id }) => id !== game.id)].slice(0, MAX_GAMES) });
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
