// The Lab's form: what it offers, what was chosen, and why that will not do.
import { request } from "../api/http.js";
import { enteredRules, showRules, whyRulesRefused } from "../dialogs/rule-form.js";
import { find, findAll, make, write } from "../dom.js";
import { now } from "../store.js";
import { amount, plural } from "../words/numbers.js";

import { inscription, isCustom, limits, tableNamed, tableTitle } from "../words/rules.js";
import { loadSystems, ownSystem } from "./systems.js";

const RULES = "#lab-rules";
const WIDEST_SPREAD = 1000;

/** @typedef {{field: HTMLInputElement, message: string}} Fault */

/** @type {CountSystem[]} */
let systems = [];
/** The player's own game, as it was when the form last took it up. @type {Choice} */
let own = {};
let table = "";

const field = (/** @type {string} */ name) => find(`#lab-${name}`, HTMLInputElement);

/** @returns {Experiment} */
export const chosen = () => ({
	table,
	rules: /** @type {Rules} */ (enteredRules(RULES)),
	system: systems.find(({ name }) => name === field("count").value) ?? systems[0],
	lowest: field("lowest").valueAsNumber,
	highest: field("highest").valueAsNumber,
	plays: Number(field("plays").value),
	estimate: field("estimate").value,
	others: field("others").valueAsNumber,
	rounds: Number(field("rounds").value),
});

/** Null while the field holds no bankroll. */
export const bankroll = () => (field("bankroll").validity.valid ? field("bankroll").valueAsNumber : null);

function summarise() {
	const { rules } = chosen();
	const dealt = `${plural(rules.decks, "deck")}, ${Math.round(rules.penetration * 100)}% dealt`;
	const stakes = rules.betting ? limits(rules) : "It has no bets, so the Lab counts a win as one bet won";
	write("#lab-summary", `${[dealt, ...inscription(rules), stakes].join(". ")}.`);
}

/** Takes up the player's game, unless it is the one from last time. Tells whether it did. */
export async function offerChoices() {
	if (!systems.length) {
		systems = await loadSystems();
		field("count").replaceChildren(...systems.map(({ name, title }) => make("option", { value: name }, title)));
		field("count").value = ownSystem(systems).name;
	}
	const tables = now.tables.length ? now.tables : /** @type {Table[]} */ ((await request("GET", "tables")).tables);
	const game = now.game ?? now.room ?? now.ended ?? { table: tables[0].name, rules: tables[0].rules };
	const current = { table: game.table, rules: game.rules };
	if (JSON.stringify(current) === JSON.stringify(own)) return false;
	await showRules(current.rules, RULES);
	own = current;
	table = current.table;
	field("game").replaceChildren(
		make("option", { value: "" }, `Your game: ${tableTitle(current)}`),
		...now.tables.map(({ name, title }) => make("option", { value: name }, title)),
		make("option", { id: "lab-changed", value: "changed", hidden: "", disabled: "" }),
	);
	summarise();
	return true;
}

/** Keeps the list of games and the rules in step, whichever was changed. @param {Element} control */
export async function reconcile(control) {
	if (control === field("game")) {
		const picked = tableNamed(field("game").value);
		table = picked?.name ?? own.table ?? table;
		await showRules(picked?.rules ?? own.rules ?? {}, RULES);
	} else if (control.closest(RULES)) {
		write("#lab-changed", tableTitle(chosen()));
		field("game").value = isCustom(chosen()) ? "changed" : table;
	}
	summarise();
}

/** The first thing in the form that will not do. @returns {Fault | undefined} */
export function fault() {
	const [wrong] = /** @type {HTMLInputElement[]} */ (findAll("#lab-form input:invalid"));
	if (wrong) {
		const range = `from ${amount(Number(wrong.min))} to ${amount(Number(wrong.max))}`;
		return { field: wrong, message: `“${wrong.labels?.[0].textContent?.trim()}” must be a whole number ${range}.` };
	}
	const { lowest, highest, rules } = chosen();
	const limit = `This table takes bets from ${amount(rules.min_bet)} to ${amount(rules.max_bet)}. You can change that in the rules.`;
	const limited = rules.betting && rules.min_bet <= rules.max_bet;
	/** @type {[boolean, string, string][]} */
	const checks = [
		[highest < lowest, "highest", "Your highest bet cannot be less than your lowest."],
		[limited && lowest < rules.min_bet, "lowest", limit],
		[limited && highest > rules.max_bet, "highest", limit],
		[
			highest > lowest * WIDEST_SPREAD,
			"highest",
			`Your highest bet can be at most ${amount(WIDEST_SPREAD)} times your lowest.`,
		],
		[Number(bankroll()) < highest, "bankroll", "Your bankroll must cover your highest bet."],
	];
	const [, name, message] = checks.find(([failed]) => failed) ?? [];
	return name && message ? { field: field(name), message } : undefined;
}

/** The server's refusal, in the form's own terms. @type {(problem: Problem) => string} */
export function refusal({ status, errors, message }) {
	if (status === 503) return "The server is busy with other simulations.";
	if (status !== 422) return message;
	const blamed = errors[0]?.field ?? "";
	if (blamed === "others") return "This shoe is too small for so many other players.";
	if (blamed === "rounds")
		return "This server does not play so many rounds. Choose fewer under “Change how it is played”.";
	return whyRulesRefused(errors);
}
