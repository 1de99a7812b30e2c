import { recall, remember } from "./storage.js";

const PREFERENCES = {
	odds: false,
	quick: false,
	warn: false,
	letters: true,
	doubleClick: false,
	toolbar: true,
	count: false,
	quiz: false,
	face: "",
	back: "",
	felt: "green",
};

/** All that the views draw. */
export const now = {
	/** The game as far as the player has seen it: it changes when the last card has landed. @type {Game | null} */
	game: null,
	/** What lies on the felt, card by card. @type {Scene | null} */
	scene: null,
	/** The game that was quit. @type {Game | null} */
	ended: null,
	/** @type {Player | null} */
	player: null,
	/** @type {Table[]} */
	tables: [],
	/** @type {Odds | null} */
	odds: null,
	/** A request or its cards are on their way, and no move is taken. */
	busy: true,
	bet: 0,
	/** The player has chosen the next bet, so a chip adds to it. */
	staked: false,
	/** The command that Hint marks. */
	hint: "",
	status: "",
	warning: "",
	notice: "",
	preferences: recall("preferences", PREFERENCES),
};

/** @type {(() => void)[]} */
const views = [];

/** @param {() => void} draw */
export const watch = (draw) => views.push(draw);

/** @param {Partial<typeof now>} changes */
export function update(changes) {
	Object.assign(now, changes);
	for (const draw of views) draw();
}

/** @param {Partial<typeof PREFERENCES>} changes */
export function prefer(changes) {
	remember("preferences", changes);
	update({ preferences: recall("preferences", PREFERENCES) });
}

/** @param {string} action */
export const allows = (action, game = now.game) => !!game?.allowed_actions.some((name) => name === action);

export const inRound = (game = now.game) => !!game && !allows("deal", game);

/** @param {string} status */
export const say = (status) => update({ status });
