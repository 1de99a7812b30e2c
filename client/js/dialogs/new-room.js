// The form that makes a room.

import { asProblem } from "../api/problem.js";
import { find, set } from "../dom.js";
import { offerBots, offerTimes } from "../rooms/dialogs/choices.js";
import * as invitation from "../rooms/dialogs/invitation.js";
import { currentTable, enter, makeRoom } from "../rooms/index.js";
import { storedNickname, takeNickname } from "../rooms/nickname.js";
import { asSentence } from "../rooms/text.js";
import { store } from "../store.js";
import { tableNamed, titleOf } from "../text/rules.js";
import { onSubmit } from "./dialog.js";
import { tableOptions } from "./table-groups.js";

const USUAL_SECONDS = 20;
/** The option for the player's custom rules. No table's name has a space. */
const OWN_RULES = "own rules";

const select = (/** @type {string} */ name) => find(`#room-${name}`, HTMLSelectElement);
const input = (/** @type {string} */ name) => find(`#room-${name}`, HTMLInputElement);

function chosenTable() {
	const table = tableNamed(select("table").value);
	if (table) return { choice: { table: table.name }, seats: table.max_seats, rules: table.rules };
	const { choice, seats } = currentTable();
	return { choice, seats, rules: { ...tableNamed(choice.table)?.rules, ...choice.rules } };
}

function draw() {
	const { seats, rules } = chosenTable();
	const tournament = input("tournament");
	offerBots(select("bots"), seats - 1, Number(select("bots").value));
	tournament.disabled = !rules.betting;
	find("#room-needs-chips").hidden = !tournament.disabled;
	const terms = find("#room-terms", HTMLFieldSetElement);
	terms.hidden = terms.disabled = tournament.disabled || !tournament.checked;
	set(input("chips"), { min: rules.min_bet });
}

/** Starts on the player's own table if it has chips, and else on the first that does. */
export function fillForm() {
	const { choice } = currentTable();
	const custom = choice.rules ? [new Option(`${titleOf(choice.table)} (your custom rules)`, OWN_RULES)] : [];
	select("table").replaceChildren(...custom, ...tableOptions());
	select("table").value = choice.rules ? OWN_RULES : choice.table;
	if (!chosenTable().rules.betting) select("table").value = store.tables.find(({ rules }) => rules.betting)?.name ?? "";
	offerTimes(select("seconds"), Number(select("seconds").value) || USUAL_SECONDS);
	input("nickname").value = storedNickname();
	find("#room-nickname-row").hidden = !!store.identity.token;
	draw();
}

/** @param {unknown} error */
function explain(error) {
	const problem = asProblem(error);
	const [first] = problem.errors;
	return first ? problem.withMessage(asSentence(`${first.field.split(".").at(-1)}: ${first.message}`)) : problem;
}

/** @param {HTMLDialogElement} dialog */
export function setUpForm(dialog) {
	find("#new-room").addEventListener("change", () => select("table").value && draw());
	onSubmit("#new-room", async () => {
		const terms = { rounds: input("rounds").valueAsNumber, chips: input("chips").valueAsNumber };
		const room = await makeRoom({
			...chosenTable().choice,
			bots: Number(select("bots").value),
			turn_seconds: Number(select("seconds").value),
			listed: input("listed").checked,
			tournament: find("#room-terms").hidden ? undefined : terms,
		}).catch((error) => Promise.reject(explain(error)));
		// The player may have cancelled by closing the dialog while waiting.
		if (!dialog.open) return;
		dialog.close();
		invitation.openOnceSeated(room.id);
		await enter(room, { nickname: takeNickname(input("nickname")) });
	});
}
