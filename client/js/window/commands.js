// The commands behind the menus, the toolbar and the keys. A command's id is also its icon's name.

import { API } from "../api/http.js";
import { nullOn } from "../api/problem.js";
import { openDialog } from "../dialogs/open.js";
import { feature, loadBetting, loadRooms } from "../features.js";
import { act } from "../play/actions.js";
import { exclusively } from "../play/session.js";
import { setPreferences } from "../preferences.js";
import { allows, mayBet, store } from "../store.js";

/**
 * @typedef {object} Command
 * @property {string} label
 * @property {string} help
 * @property {() => unknown} run
 * @property {string} [key]
 * @property {() => boolean} [enabled]
 * @property {() => boolean} [offered]
 * @property {() => boolean} [checked]
 */

const isSolo = () => !store.roomId;
const inRoom = () => !isSolo();

/** What the toolbar shows while there is no game. */
const basicActions = () => ["deal", "hit", "stay", ...(isSolo() ? ["shuffle", "restart"] : [])];

/** @type {(id: string, label: string, help: string, key?: string) => Command} */
const action = (id, label, help, key) => ({
	label,
	help,
	key,
	run: () => act(id),
	enabled: () => !store.busy && allows(id),
	offered: () => ((store.game ?? store.ended)?.offered_actions ?? basicActions()).some((name) => name === id),
});

/** @type {(name: DialogName, label: string, help: string, enabled?: () => boolean) => Command} */
const dialog = (name, label, help, enabled) => ({
	label,
	help,
	enabled,
	run: () => openDialog(name, label.replace("…", "")),
});

/** @type {(name: "toolbar" | "count" | "sound", label: string, help: string) => Command} */
const toggle = (name, label, help) => ({
	label,
	help,
	checked: () => store.preferences[name],
	run: () => setPreferences({ [name]: !store.preferences[name] }),
});

/** @type {(name: "addBox" | "rebet", label: string, help: string, key: string, possible: (game: Game) => boolean) => Command} */
const betting = (name, label, help, key, possible) => ({
	label,
	help,
	key,
	run: async () => (await loadBetting())[name](),
	enabled: () => !!store.game && mayBet() && possible(store.game),
	offered: () => !!store.game?.rules.betting,
});

/** @type {(name: "addBots" | "sitDown" | "leave", label: string, help: string, offered: () => boolean) => Command} */
const room = (name, label, help, offered) => ({
	label,
	help,
	offered,
	run: async () => (await exclusively(loadRooms, store.notice))?.[name](),
	enabled: () => !store.busy,
});

/** Checks the server's state first, so that the player is asked about what would really be lost. @param {"newGame" | "restart" | "quit"} name */
const leaveGame = (name) => async () => {
	const found = await exclusively(async () => {
		const ways = await feature(import("../play/leave-game.js"));
		return { leave: ways[name], game: await ways.fetchCurrentGame() };
	});
	found?.leave(found.game);
};

const hasGame = () => !!store.game;
const canAct = () => hasGame() && !store.busy;

/** @type {Record<string, Command>} */
export const COMMANDS = {
	new: {
		label: "New Game",
		help: "Start again at 0–0, with freshly shuffled cards.",
		key: "Shift-N",
		run: leaveGame("newGame"),
		enabled: () => !store.busy && (!store.game || allows("new")),
		offered: isSolo,
	},
	restart: {
		...action("restart", "Restart Game", "Start again at 0–0, with the same cards."),
		run: leaveGame("restart"),
	},
	hint: {
		label: "Hint",
		help: "Mark the best move for the cards left, and say why.",
		key: "?",
		run: () => feature(import("../play/hint.js")).then(({ hint }) => hint(), nullOn()),
		enabled: canAct,
	},
	others: { ...dialog("rooms", "Play with Others…", "Make a room for friends, or join one."), offered: isSolo },
	bots: room("addBots", "Add Bots", "Play at a full table, with bots in the other seats.", isSolo),
	sit: room("sitDown", "Sit Down", "Take a seat at this table.", inRoom),
	leave: { ...room("leave", "Leave Room", "Go back to your own game.", inRoom), key: "Shift-Q" },
	player: dialog("player", "Player…", "Enter your name to keep your record, set a password, or sign out."),
	signOut: {
		label: "Sign Out",
		help: "Leave the table to a guest.",
		run: () => feature(import("../play/players.js")).then(({ signOut }) => signOut(), nullOn()),
		offered: () => !!store.identity.token,
	},
	scores: dialog("scores", "High Scores", "See who has won the most."),
	quit: {
		label: "Quit",
		help: "End this game and see the final score.",
		key: "Shift-Q",
		run: leaveGame("quit"),
		enabled: canAct,
		offered: isSolo,
	},

	deal: action("deal", "Deal Hand", "Deal the next round.", "Enter"),
	hit: action("hit", "Hit Me", "Take another card.", "H"),
	stay: action("stay", "Stay", "Keep this hand as it is.", "S"),
	double: action("double", "Double Down", "Double the bet, and take exactly one more card.", "D"),
	split: action("split", "Split", "Play the pair as two hands, each with its own bet.", "P"),
	surrender: action("surrender", "Surrender", "Give up the hand, and keep half the bet.", "R"),
	insure: action("insure", "Insure", "Make a side bet that the dealer has blackjack.", "I"),
	decline: action("decline", "Decline", "Say no to insurance or to surrender, and play on.", "N"),
	addBox: {
		...betting("addBox", "Add Box", "Bet on one more box.", "B", (game) => store.bets.length < game.max_boxes),
		offered: () => !!store.game?.rules.betting && isSolo(),
	},
	rebet: betting("rebet", "Rebet", "Put the last round’s bets back.", "E", (game) => game.boxes.length > 0),
	shuffle: action("shuffle", "Shuffle Deck", "Gather all the cards and shuffle them. The score stays."),

	guide: dialog("guide", "Where to Start", "See what to learn first, and what next."),
	history: dialog(
		"history",
		"History",
		"Go over past rounds, and tell luck from skill.",
		() => hasGame() || !!store.player,
	),
	chart: dialog("chart", "Strategy Chart", "See the right move for every hand at this table.", hasGame),
	practice: dialog("practice", "Practice", "Try hands with nothing at stake, and see the answers.", hasGame),
	drills: dialog("drills", "Counting Drills", "Practise each part of counting against the clock."),
	lab: dialog("lab", "Lab", "Find out whether counting beats a game, with which bets and at what risk."),
	count: toggle("count", "Show Count", "Show the count and the ranks that are left."),

	toolbar: toggle("toolbar", "Show Toolbar", "Show or hide the row of buttons."),
	sound: toggle("sound", "Play Sounds", "Turn the sounds of cards, chips and results on or off."),
	preferences: dialog("preferences", "Preferences…", "Choose the odds, the pace, the rules and the cards."),
	tables: {
		label: "Tables",
		help: "Choose another table, or your own rules.",
		run: () => openDialog("preferences", "Preferences", "rules"),
	},

	contents: dialog("contents", "Contents", "Read how to play, and this table’s rules."),
	keys: dialog("keys", "Keys", "List the keys and the gestures."),
	api: {
		label: "API",
		help: "Open the API’s reference in a new tab.",
		run: () => open(`${API}docs`, "_blank", "noopener"),
	},
	about: dialog("about", "About", "See the version and the authors."),
};

/** Which commands this page has. An embedded table has only some. @type {{has(id: string): boolean}} */
export const AVAILABLE = { has: () => true };

/** @param {string} id */
export const isEnabled = (id) => AVAILABLE.has(id) && (COMMANDS[id].enabled?.() ?? true);

/** @param {string} id */
export const isOffered = (id) => AVAILABLE.has(id) && (COMMANDS[id].offered?.() ?? true);

/** @param {string} id */
export function run(id) {
	if (isEnabled(id)) COMMANDS[id].run();
}
