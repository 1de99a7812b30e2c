// Adds a room's commands to the menus, the toolbar and the rail.
import { find, make } from "../dom.js";
import { isBetChanged } from "../play/rebet.js";
import { store } from "../store.js";
import { commandButton } from "../window/buttons.js";
import { COMMANDS } from "../window/commands.js";
import { item } from "../window/menubar.js";
import * as host from "./dialogs/host.js";
import * as invitation from "./dialogs/invitation.js";
import * as reactions from "./dialogs/reactions.js";
import * as standings from "./dialogs/standings.js";
import { hostKey } from "./host-keys.js";
import { changeBet, takeBackBet } from "./moves.js";

const hasBet = () => !!store.scene?.placedBets;
const offersDeal = COMMANDS.deal.offered;

Object.assign(COMMANDS, {
	invite: {
		label: "Invite…",
		help: "Get this room’s link and its QR code, for a friend.",
		run: invitation.open,
		offered: () => !!store.roomId,
	},
	host: {
		label: "Host…",
		help: "Change the bots and the time, or skip or remove a player.",
		run: host.open,
		offered: () => !!store.room && !!hostKey(),
	},
	standings: {
		label: "Standings",
		help: "See everyone’s place and chips in the tournament.",
		run: standings.open,
		offered: () => !!store.room?.tournament,
	},
	react: {
		label: "React…",
		help: "Send a reaction to the table.",
		key: "T",
		run: reactions.open,
		offered: () => !!store.game?.room,
	},
	deal: { ...COMMANDS.deal, offered: () => !hasBet() && offersDeal?.() },
	changeBet: {
		label: "Change Bet",
		help: "Replace the bet that you have placed.",
		key: "Enter",
		run: changeBet,
		enabled: () => !store.busy && isBetChanged(),
		offered: isBetChanged,
	},
	takeBack: {
		label: "Take Back",
		help: "Take your bet back, before the cards are dealt.",
		key: "U",
		run: takeBackBet,
		enabled: () => !store.busy && hasBet(),
		offered: hasBet,
	},
});

/** @type {(selector: string, ids: string[], create: (id: string) => HTMLElement) => void} */
function addAfter(selector, ids, create) {
	const buttons = ids.map(create);
	for (const button of buttons) button.hidden = true;
	find(selector).after(...buttons);
}

/** @param {string} id */
function railButton(id) {
	const look = id === "changeBet" ? "button primary deal" : "button deal";
	return make("button", { type: "button", class: look, tabindex: -1, "data-command": id }, COMMANDS[id].label);
}

const BET_COMMANDS = ["changeBet", "takeBack"];
addAfter("#menubar [data-command=bots]", ["invite", "host", "standings", "react"], item);
addAfter("#toolbar [data-command=shuffle]", ["invite", "host", "react"], commandButton);
addAfter("#menubar [data-command=deal]", BET_COMMANDS, item);
addAfter("#toolbar [data-command=deal]", BET_COMMANDS, commandButton);
addAfter("#rail [data-command=deal]", BET_COMMANDS, railButton);
