// The Lab's form: its options, its values and its validation.
import { api } from "../api/http.js";
import { enteredRules, showRules, whyRulesRefused } from "../dialogs/rule-form.js";
import { tableOptions } from "../dialogs/table-groups.js";
import { find, findAll, make, set, write } from "../dom.js";
import { store, update } from "../store.js";
import { amount, plural } from "../text/numbers.js";
import { isCustom, limits, printedRules, tableNamed, tableTitle } from "../text/rules.js";
import { variantRules } from "../text/variants.js";
import { deckNote, loadCounting, loadSystems, preferredSystem } from "./systems.js";

const RULES = "#lab-rules";
const FIELDS = ["game", "count", "lowest", "highest", "bankroll", "plays", "estimate", "others", "rounds"];
const MAX_SPREAD = 1000;

/** @typedef {{field: HTMLInputElement, message: string}} FormError */

/** Each system twice: for ordinary decks, and for Spanish ones. @type {CountSystem[]} */
let systems = [];
/** The player's game when the Lab was last opened. @type {{table: string, rules: Rules}} */
let playersGame;
let table = "";

const field = (/** @type {string} */ name) => find(`#lab-${name}`, HTMLInputElement);

const rulesInForm = () => /** @type {Rules} */ (enteredRules(RULES));

function enteredSystem() {
	const { spanish_decks } = rulesInForm();
	return systems.find(({ name, spanish }) => name === field("count").value && spanish === spanish_decks) ?? systems[0];
}

/** @returns {Experiment} */
export const enteredExperiment = () => ({
	table,
	rules: rulesInForm(),
	system: enteredSystem(),
	lowest: field("lowest").valueAsNumber,
	highest: field("highest").valueAsNumber,
	plays: Number(field("plays").value),
	estimate: field("estimate").value,
	others: field("others").valueAsNumber,
	rounds: Number(field("rounds").value),
});

/** Null while the bankroll field is invalid. */
export const bankroll = () => (field("bankroll").validity.valid ? field("bankroll").valueAsNumber : null);

function summarise() {
	const { rules, system } = enteredExperiment();
	const dealt = `${plural(rules.decks, "deck")}, ${Math.round(rules.penetration * 100)}% dealt`;
	const bonuses = rules.bonus_21 ? ["Bonuses on 21"] : [];
	const stakes = rules.betting ? `${limits(rules)} chips` : "It has no bets, so the Lab counts a win as one bet won";
	write(
		"#lab-summary",
		`${[dealt, ...printedRules(rules), ...variantRules(rules), ...bonuses, stakes].join(". ")}. ${deckNote(system)}`.trim(),
	);
}

/** @returns {LabForm} */
export const contents = () => ({
	table,
	rules: enteredExperiment().rules,
	values: Object.fromEntries(FIELDS.map((name) => [name, field(name).value])),
});

/** @type {(game: {table: string, rules: Rules}) => Promise<void>} */
async function showGame(game) {
	await showRules(game.rules, RULES);
	table = game.table;
	summarise();
}

function currentGame() {
	const [first] = store.tables;
	const { table, rules } = store.game ?? store.room ?? store.ended ?? { table: first.name, rules: first.rules };
	return { table, rules };
}

/** Lists the options, and enters what was saved or else the player's game. @param {LabForm} [saved] */
export async function setUpForm(saved) {
	if (!store.tables.length) update(await api.tables());
	const [{ counts, index_plays }, spanish] = await Promise.all([
		loadCounting({}),
		loadSystems({ spanish_decks: true }),
	]);
	systems = [...counts, ...spanish];
	field("count").replaceChildren(...counts.map(({ name, title }) => make("option", { value: name }, title)));
	set(find("#lab-taught"), { value: index_plays });
	write("#lab-taught", `With the coach’s index plays, up to ${index_plays}`);
	await showGame(saved ?? currentGame());
	field("game").replaceChildren(
		make("option", { id: "lab-yours", value: "" }),
		...tableOptions(),
		make("option", { id: "lab-changed", value: "changed", hidden: "", disabled: "" }),
	);
	write("#lab-changed", tableTitle(enteredExperiment()));
	for (const name of FIELDS) {
		const [control, value] = [find(`#lab-${name}`, HTMLSelectElement), saved?.values[name]];
		const isOffered = !control.options || [...control.options].some((option) => option.value === value);
		if (value !== undefined && isOffered) control.value = value;
	}
}

/** Names the game of the rules that are entered. */
function nameEnteredGame() {
	write("#lab-changed", tableTitle(enteredExperiment()));
	field("game").value = isCustom(enteredExperiment()) ? "changed" : table;
}

/** Follows the player's count system and, if "Your game" is chosen, their table, unless that would lose results. @param {boolean} hasResults */
export async function followPlayer(hasResults) {
	if (!hasResults) field("count").value = preferredSystem(systems).name;
	playersGame = currentGame();
	write("#lab-yours", `Your game: ${tableTitle(playersGame)}`);
	summarise();
	if (field("game").value) return;
	if (!hasResults) return showGame(playersGame);
	const entered = new Map(Object.entries(enteredExperiment().rules));
	const isSame = Object.entries(playersGame.rules).every(
		([name, value]) => String(entered.get(name)) === String(value),
	);
	if (table !== playersGame.table || !isSame) nameEnteredGame();
}

/** Keeps the game list and the rule fields consistent after either changes. @param {Element} control */
export async function reconcile(control) {
	if (control === field("game")) {
		const picked = tableNamed(field("game").value);
		await showGame(picked ? { table: picked.name, rules: picked.rules } : playersGame);
	} else if (control.closest(RULES)) nameEnteredGame();
	summarise();
}

/** The form's first validation error, if any. @returns {FormError | undefined} */
export function formError() {
	const [wrong] = /** @type {HTMLInputElement[]} */ (findAll("#lab-form input:invalid"));
	if (wrong) {
		const range = `from ${amount(Number(wrong.min))} to ${amount(Number(wrong.max))}`;
		return { field: wrong, message: `“${wrong.labels?.[0].textContent?.trim()}” must be a whole number ${range}.` };
	}
	const { lowest, highest, rules } = enteredExperiment();
	const limit = `This table takes bets from ${amount(rules.min_bet)} to ${amount(rules.max_bet)}. You can change that in the rules.`;
	const limited = rules.betting && rules.min_bet <= rules.max_bet;
	/** @type {[boolean, string, string][]} */
	const checks = [
		[highest < lowest, "highest", "Your highest bet cannot be less than your lowest."],
		[limited && lowest < rules.min_bet, "lowest", limit],
		[limited && highest > rules.max_bet, "highest", limit],
		[
			highest > lowest * MAX_SPREAD,
			"highest",
			`Your highest bet can be at most ${amount(MAX_SPREAD)} times your lowest.`,
		],
		[Number(bankroll()) < highest, "bankroll", "Your bankroll must cover your highest bet."],
	];
	const [, name, message] = checks.find(([failed]) => failed) ?? [];
	return name && message ? { field: field(name), message } : undefined;
}

/** The server's error, reworded with the form's labels. @type {(problem: Problem) => string} */
export function serverErrorText({ status, errors, message }) {
	if (status === 503) return "The server is busy with other simulations.";
	if (status !== 422) return message;
	const invalidField = errors[0]?.field ?? "";
	if (invalidField === "others") return `“Other players” ${errors[0].message}.`;
	if (invalidField === "rounds")
		return "This server does not allow that many rounds. Choose fewer under “Change how it is played”.";
	return whyRulesRefused(errors);
}
