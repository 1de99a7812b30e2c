// The list of games and its outcomes so far, which are kept in the browser.

import { API } from "../../api/http.js";
import { readStored, writeStored } from "../../storage.js";

const KEY = `lab list ${API}`;

/** @returns {GameList} */
const stored = () => readStored(KEY, { text: "", games: [], problems: [], settings: "", outcomes: {} });

export const list = stored();

/** The game's part of a request. @param {ListedGame} game */
export const requestOf = ({ table, rules, others, rounds_per_hour }) => ({ table, rules, others, rounds_per_hour });

/** @param {ListedGame} game */
const keyOf = (game) => [...Object.values(requestOf(game)), game.max_spread].join("|");

/** @param {ListedGame} game @returns {GameResult | string | undefined} */
export const outcomeOf = (game) => list.outcomes[keyOf(game)];

/** Keeps the results that are still valid. Games that were refused are tried again. @param {Omit<GameList, "outcomes">} read */
export function startList(read) {
	const kept = read.settings === list.settings ? read.games.filter((game) => outcomeOf(game) instanceof Object) : [];
	Object.assign(list, read, { outcomes: Object.fromEntries(kept.map((game) => [keyOf(game), outcomeOf(game)])) });
}

/** If a run planned no game, the earlier ranking is kept, since it may have taken hours. */
export function endList() {
	const earlier = stored();
	if (list.games.length && !list.games.some(outcomeOf) && earlier.games.length) Object.assign(list, earlier);
	else writeStored(KEY, list);
}

/** @type {(game: ListedGame, outcome: GameResult | string) => void} */
export function record(game, outcome) {
	list.outcomes[keyOf(game)] = outcome;
	writeStored(KEY, list);
}
