// Draws a list's games by their win an hour, and the rows that were left out.
import { find, make, write } from "../../dom.js";
import { amount, plural } from "../../text/numbers.js";
import { roughly } from "../digits.js";
import { hourlyWin, ruin, score } from "../estimates.js";
import { HEADINGS, showVerdict, winText } from "../verdict.js";
import { list, outcomeOf } from "./saved-list.js";

/** @typedef {GameResult & {game: ListedGame}} Ranked */

/** @type {Record<Plan["verdict"], string>} */
const WARNINGS = {
	wins: "",
	too_close: "Too close to call",
	bankroll_too_small: "Its minimum is too large for your bankroll",
	loses: "These bets lose",
	cannot_be_beaten: "It cannot be beaten",
};

/** @type {(game: ListedGame, result: GameResult) => void} */
let openGame;

/** @param {typeof openGame} open called when the player picks a game */
export function onOpen(open) {
	openGame = open;
}

/** @param {Ranked} ranked */
const hourly = ({ price }) => price.ev * price.pace;

/** @type {(one: Ranked, other: Ranked) => boolean} */
const areClose = (one, other) =>
	hourly(one) - hourly(other) <= Math.hypot(...[one, other].map(({ price }) => price.margin * price.pace));

/** @param {Ranked} ranked */
function gameRow(ranked) {
	const { game, verdict, price, bankroll, lowest, highest } = ranked;
	const name = make("button", { type: "button" }, game.name);
	name.addEventListener("click", () => openGame(game, ranked));
	const warning = WARNINGS[verdict] && make("em", {}, WARNINGS[verdict]);
	const { value, margin } = hourlyWin(price);
	const extras = [
		lowest === highest ? amount(lowest) : `${amount(lowest)} to ${amount(highest)}`,
		score(price).value,
		roughly(price.pace),
	];
	return make(
		"tr",
		{ "data-tone": HEADINGS[verdict].tone },
		make("td"),
		make("th", { scope: "row" }, name, warning, make("small", {}, game.rules)),
		make("td", {}, make("b", {}, value), " ", make("small", {}, `± ${margin}`)),
		make("td", {}, ruin(price, bankroll).value),
		...extras.map((text) => make("td", { class: "extra" }, text)),
	);
}

/** @type {WeakMap<ListedGame, HTMLElement>} */
const rows = new WeakMap();

/** Leaves the rows that are there in place, so that a long list stays quick and keeps its focus. @param {Ranked[]} ranking */
function showRows(ranking) {
	const body = find("#lab-ranking tbody");
	for (const [at, ranked] of ranking.entries()) {
		const row = rows.get(ranked.game) ?? gameRow(ranked);
		rows.set(ranked.game, row);
		write(row.children[0], at + 1);
		if (body.children[at] !== row) body.insertBefore(row, body.children[at] ?? null);
	}
	while (body.children.length > ranking.length) body.lastChild?.remove();
}

/** @type {(ranking: Ranked[], isCurrent: boolean) => Verdict} */
function verdictOf(ranking, isCurrent) {
	if (!isCurrent) {
		const text = `It is for your earlier list and choices, with a bankroll of ${amount(ranking[0].bankroll)}. Run again to update it.`;
		return { tone: "unsure", title: "This ranking is out of date", text };
	}
	const soFar = list.games.every(outcomeOf) ? "" : " so far";
	const [best, next] = ranking.filter(({ verdict }) => verdict === "wins");
	if (!best) return { tone: "bad", title: `No game${soFar} is clearly worth playing`, text: "Each row says why not." };
	const passed = best === ranking[0] ? "" : " A game above it has a warning.";
	const close = next && areClose(best, next) ? ` ${next.game.name} is too close to it to tell them apart.` : "";
	const text = `There you ${winText(best.price)}.${close}${passed}`;
	return { tone: "good", title: `The best game${soFar} is ${best.game.name}`, text };
}

/** Returns how many there are. */
function showProblems() {
	const refused = list.games.flatMap((game) => {
		const outcome = outcomeOf(game);
		return typeof outcome === "string" ? { line: game.line, message: `${game.name}: ${outcome}` } : [];
	});
	const problems = [...list.problems, ...refused].sort((one, other) => one.line - other.line);
	const items = problems.map(({ line, message }) => make("li", {}, make("b", {}, `Line ${line}:`), ` ${message}`));
	find("#lab-problems").hidden = !items.length;
	find("#lab-problems ul").replaceChildren(...items);
	return items.length;
}

/** @param {boolean} isCurrent whether the form is as it was for this list */
export function showRanking(isCurrent) {
	find("#lab-list").hidden = !list.games.length && !list.problems.length;
	if (!find("#lab-list").clientWidth) return;
	const ranking = list.games.flatMap((game) => {
		const outcome = outcomeOf(game);
		return outcome instanceof Object ? { ...outcome, game } : [];
	});
	ranking.sort((one, other) => hourly(other) - hourly(one));
	const leftOut = showProblems();
	find("#lab-list-verdict").hidden = find("#lab-ranking").hidden = !ranking.length;
	if (!ranking.length) return;
	const verdict = verdictOf(ranking, isCurrent);
	if (leftOut) verdict.text += ` The ranking leaves out ${plural(leftOut, "row")}, named below it.`;
	showVerdict("#lab-list-verdict", verdict);
	const caption = `${plural(ranking.length, "game")}, in chips, for a bankroll of ${amount(ranking[0].bankroll)}. Choose one for its bets and plays.`;
	write("#lab-ranking caption", caption);
	showRows(ranking);
}
