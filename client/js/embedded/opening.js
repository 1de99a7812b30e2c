// Turns the element's attributes into a stored game or room, which the client then opens as on any other visit.
import { api } from "../api/http.js";
import { asProblem, retry } from "../api/problem.js";
import { buyIn, choiceOf } from "../play/games.js";
import { saveIdentity } from "../play/identity.js";
import { explainRefusal, invalidField, rulesIn } from "../play/linked-rules.js";
import { OWN_GAME, resumeSolo } from "../play/resume.js";
import { start } from "../play/session.js";
import { DEFAULTS, setPreferences } from "../preferences.js";
import { getRoom } from "../rooms/routes.js";
import { store, update } from "../store.js";
import { attributes, tellPage } from "./page.js";

/** @type {Record<string, string>} */
const NO_ACCESS = {
	unauthorized: "That game belongs to a player who has signed in. An embedded table plays only a guest’s game.",
	not_found: `That ${attributes.get("game") ? "game" : "room"} is not on the server.`,
};

/** Escaped, because an id becomes part of a path. @param {"game" | "room"} name */
const idIn = (name) => encodeURIComponent(attributes.get(name)?.trim() ?? "");

/** Its chips become the preference, for a game that replaces it or a new buy-in. @param {Game} game */
function keep(game) {
	const { id, room, buy_in } = game;
	setPreferences(buy_in === null ? { unlimited: true } : { bankroll: buy_in });
	saveIdentity({ choice: choiceOf(game), ...(room ? { rooms: { [room.id]: id } } : { game: id }) });
	update({ roomId: room?.id ?? "" });
}

/** Null if there is no such attribute. */
function readBankroll() {
	const text = attributes.get("bankroll");
	if (text && !Number.isInteger(Number(text))) throw invalidField("bankroll", "must be a whole number");
	return text ? Number(text) : null;
}

async function createGame() {
	const chosen = await rulesIn(attributes);
	const stacking = { seed: attributes.get("seed") || null, cards: attributes.get("cards") ?? undefined };
	return api.create({ ...choiceOf(chosen), ...stacking, bankroll: readBankroll() ?? buyIn(chosen.rules) });
}

async function prepare() {
	if (!store.tables.length) update(await api.tables());
	if (attributes.get("game")) keep(await api.game(idIn("game")));
	else if (attributes.get("room")) {
		setPreferences({ bankroll: readBankroll() ?? DEFAULTS.bankroll });
		update({ roomId: (await getRoom(idIn("room"))).id });
	} else if (!store.identity.game) keep(await createGame());
}

/** Returns why the attributes were refused. Anything that may pass is thrown, to be retried. @param {unknown} error */
function whyRefused(error) {
	const problem = asProblem(error);
	if (problem.transient) throw problem;
	return NO_ACCESS[problem.code] ?? explainRefusal(problem);
}

/** Why the table has no game, once that is final. */
export let whyClosed = "";

/** @param {string} reason */
function close(reason) {
	if (reason !== whyClosed) tellPage({ type: "error", detail: reason });
	whyClosed = reason;
	update({ game: null, scene: null, odds: null, busy: false, notice: reason, status: "This table is closed." });
	return reason;
}

// When the game or the room that the page gave has gone, the table closes, where the full page would start another game.
OWN_GAME.resume = async (startNew) => {
	const refusal = (attributes.get("game") || attributes.get("room")) && (await prepare().catch(whyRefused));
	return refusal ? close(refusal) : resumeSolo(startNew);
};

export async function openTable() {
	const failed = (/** @type {Problem} */ { message }) => update({ notice: `${message} Trying again…` });
	const refusal = await retry(() => prepare().catch(whyRefused), { failed });
	if (refusal) close(refusal);
	else start();
}
