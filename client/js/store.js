/** @type {Spot} */
export const FIRST_SPOT = { box: 0, name: "" };

/** The application state, from which all views draw. */
export const store = {
	/** The player and their games. Only `play/identity.js` changes it. */
	identity: /** @type {Identity} */ ({}),
	/** The current player's record. @type {Player | null} */
	player: null,
	/** The game as shown. It changes only after the last card has been animated. @type {Game | null} */
	game: null,
	/** What is on the felt. It changes card by card. @type {Scene | null} */
	scene: null,
	/** The game that the latest animation leads to. @type {Game | null} */
	incoming: null,
	/**
	 * The room id in this tab's URL, without any punctuation that followed the link in a message. If it is set, `game` is
	 * a seat in that room, or null for a spectator.
	 */
	roomId: (new URLSearchParams(location.search).get("room") ?? "").replace(/^([a-z\d]{22}).+/is, "$1"),
	/** The room as shown. @type {Room | null} */
	room: null,
	/** The player's seat at that version. `game` is replaced only when their own part of it changes. @type {Game | null} */
	seat: null,
	/** A prompt for the tab's title, such as "Your turn". */
	prompt: "",
	/** The game that was quit. @type {Game | null} */
	ended: null,
	/** @type {Table[]} */
	tables: [],
	/** @type {SideBet[]} */
	sideBets: [],
	/** @type {Odds | null} */
	odds: null,
	/** A request or an animation is in progress, so moves are blocked. */
	busy: true,
	/** The number of slow requests in progress. */
	overdue: 0,
	/** The expected values of the next deal's bets. @type {Outlook | null} */
	outlook: null,
	/** The boxes of the next deal. @type {Bet[]} */
	bets: [],
	/** The selected spot, where chips go. */
	spot: FIRST_SPOT,
	/** The spots whose bet the player has already changed, where a chip adds to the bet instead of replacing it. @type {Spot[]} */
	editedSpots: [],
	/** Why the typed bet is invalid. Dealing is blocked while this is set. */
	betError: "",
	/** The command that Hint marks. */
	hint: "",
	status: "",
	notice: "",
	/** Only `preferences.js` changes them. */
	preferences: /** @type {Preferences} */ ({}),
};

/** @type {(() => void)[]} */
const views = [];

/** @param {() => void} draw */
export const subscribe = (draw) => views.push(draw);

/** @param {Partial<typeof store>} changes */
export function update(changes) {
	Object.assign(store, changes);
	for (const draw of views) draw();
}

export const redraw = () => update({});

/** @param {string} status */
export const setStatus = (status) => update({ status });

/** @param {string} action */
export const allows = (action, game = store.game) => !!game?.allowed_actions.some((name) => name === action);

/** Every phase except these two is part of a round, including any that a newer server adds. */
export const inRound = (game = store.game) => !!game && game.phase !== "ready" && game.phase !== "finished";

/** Whether a round that counts is open. The server finishes it if its player deals in another ranked game. @param {Game | null} game */
export const isOpenRanked = (game) => !!game?.round_ranked && inRound(game);

/** Whether the player has a decision to make. In a room, they may be in a round but waiting. */
export const hasDecision = (game = store.game) => inRound(game) && game?.phase !== "waiting";

/** The count of the player's own actions, and the last one. In a room, `version` counts everyone's. @param {Game} game */
export const ownActions = ({ acted, version, last_action }) => acted ?? { times: version, action: last_action };

/** A key that changes when the game advances for this player, but not when others act. @param {Game | null} game */
export const stageKey = (game) => game && [game.id, game.round, game.phase, ownActions(game).times].join();

/** Whether data computed for `version` applies to the game. Other players' bets do not affect it. @type {(game: Game, version: number) => boolean} */
export const isCurrentFor = (game, version) => (game.room ? version >= game.version : version === game.version);

export const isBetting = () => allows("deal") || !!store.scene?.placedBets;

export const mayBet = () => !store.busy && isBetting() && !!store.game?.rules.betting;

export const isBroke = (game = store.game) =>
	!!game && !inRound(game) && !allows("deal", game) && !game.room?.tournament;

/** @param {Game} game */
export const hasScore = ({ scores }) => scores.player + scores.dealer + scores.pushes > 0;

/** Whether a solo game is worth keeping when the player goes elsewhere. @param {Game} game */
export const isPlayed = ({ round }) => round > 0;

/** Whether the server finished the round because its player dealt in another game. @param {Game} game */
export const wasPlayedOut = ({ phase, last_action, room }) => phase === "finished" && !last_action && !room;
