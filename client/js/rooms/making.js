// Making a room, for friends or for bots alone.
import { asProblem } from "../api/problem.js";
import { choiceOf } from "../play/games.js";
import { exclusively } from "../play/session.js";
import { store, update } from "../store.js";
import { tableNamed } from "../text/rules.js";
import { storeHostKey } from "./host-keys.js";
import { enter, sitDown } from "./membership.js";
import { refusal, storedNickname } from "./nickname.js";
import { createRoom } from "./routes.js";
import { ROOM_NOTICES } from "./text.js";

/** The player's current table and rules, and the most seats that a room with them can have. */
export function currentTable() {
	const game = store.game ?? store.ended;
	const choice = game ? choiceOf(game) : store.identity.choice;
	const table = tableNamed(choice.table ?? "") ?? store.tables[0];
	// A quit game in browser storage may date from before `max_seats` existed.
	return { choice: { ...choice, table: table.name }, seats: game?.max_seats ?? table.max_seats };
}

/** @type {(options: import("./routes.js").NewRoom) => Promise<Room>} */
export async function makeRoom(options) {
	const { host_key, ...room } = await createRoom(options).catch((error) => {
		const problem = asProblem(error);
		throw problem.status === 503 ? problem.withMessage(ROOM_NOTICES.noRoom) : problem;
	});
	storeHostKey(room.id, host_key);
	return room;
}

export async function addBots() {
	const { choice, seats } = currentTable();
	const made = await exclusively(() => makeRoom({ ...choice, bots: seats - 1 }).catch(asProblem));
	if (made instanceof Error) update({ notice: made.message });
	else if (made) await enter(made, { nickname: store.identity.token ? "" : storedNickname() });
	// Only bots will be there, so a refused nickname is dropped.
	if (refusal.text) sitDown();
}
