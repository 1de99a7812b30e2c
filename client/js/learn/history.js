import { api } from "../api/routes.js";
import { find, make, write } from "../dom.js";
import { loadModule } from "../load.js";
import { learnSideBets } from "../play/tables.js";
import { now } from "../store.js";
import { amount, decimals, percent } from "../words/numbers.js";
import { isMistake } from "../words/play.js";

const { attempt, defineDialog, latestOnly, refresh } = await loadModule("dialogs/dialog");
const [{ plot, runningTotal }, { decisionRow, roundSummary }] = await Promise.all([
	loadModule("learn/plot"),
	loadModule("learn/rounds"),
]);

const PAGE = 20;
const bets = decimals(2, "exceptZero");
const latest = latestOnly();
/** The game on show, or undefined for all the player's ranked rounds. @type {string | undefined} */
let source;
/** @type {string | null} */
let next = null;
/** @type {Set<string>} */
let mistaken = new Set();

export const { dialog, open } = await defineDialog("history", { fill, styles: ["history"] });
const scope = find("#history-scope", HTMLSelectElement);
const list = find("#rounds");
const older = find("#older-rounds");

/** @param {{game: string, round: number}} round */
const nameOf = ({ game, round }) => `${game} ${round}`;

/** @param {Review} review */
function drawReview({ timeline, decision_count: decisions, mistake_count: mistakes, worst }) {
	const lines = {
		result: runningTotal(timeline, "result"),
		best_play: runningTotal(timeline, "best_play"),
		own_play: runningTotal(timeline, "own_play"),
	};
	const [result, best, own] = Object.values(lines).map((totals) => totals[timeline.length]);
	write("#right-share", decisions ? percent(1 - mistakes / decisions) : "–");
	write("#right-count", `${amount(decisions - mistakes)} of ${amount(decisions)} decisions right`);
	write("#skill", bets(own - best));
	write("#luck", bets(result - own));
	for (const [line, total] of Object.entries({ result, best, own })) write(`#${line}-total`, bets(total));
	find("#plot").replaceChildren(plot(lines, find("#plot").clientWidth));
	find("#worst").hidden = !worst.length;

	find("#worst ul").replaceChildren(...worst.map((each) => decisionRow(each)));
	mistaken = new Set(timeline.filter((round) => isMistake(round.best_play - round.own_play)).map(nameOf));
}

/** @param {Round} round */
function roundCard(round) {
	const decisions = make("ul");
	const card = make("details", { class: "round" }, roundSummary(round, mistaken.has(nameOf(round))), decisions);
	async function review() {
		const rows = (await api.roundReview(source, round)).decisions.map((each) =>
			decisionRow(each, round.boxes.length > 1),
		);
		decisions.replaceChildren(
			...(rows.length ? rows : [make("li", { class: "decision" }, "There was nothing to decide.")]),
		);
	}
	card.addEventListener("toggle", () => decisions.children.length || attempt(dialog, review));
	return card;
}

/** @param {{rounds: Round[], next: string | null}} page */
function addRounds(page) {
	list.append(...page.rounds.map(roundCard));
	next = page.next;
	older.hidden = !next;
}

function fill() {
	const { game, seat } = now;
	find("#history-player").hidden = !seat.token;
	if (!seat.token || !game) scope.value = game ? "game" : "player";
	scope.options[0].disabled = !game;
	return load();
}

async function load() {
	source = scope.value === "game" ? now.game?.id : undefined;
	find("#history").hidden = true;
	list.replaceChildren();
	if (!source && !now.seat.token) return write("#history-note", "There is no game on the table.");
	write("#history-note", "Going over your rounds…");
	const asked = Promise.all([api.review(source), api.rounds(source, { limit: PAGE }), learnSideBets()]);
	const [review, page] = await latest(asked).finally(() => write("#history-note", ""));
	if (!review.round_count)
		return write("#history-note", "No rounds yet. Play a few, then come back to see how you did.");
	find("#history").hidden = false;
	drawReview(review);
	addRounds(page);
}

async function loadOlder() {
	const shown = list.children.length;
	addRounds(await latest(api.rounds(source, { limit: PAGE, before: next })));
	list.children[shown]?.querySelector("summary")?.focus();
}

async function download() {
	const href = URL.createObjectURL(await api.roundsFile());
	make("a", { href, download: "blackjack-rounds.csv" }).click();
	setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

scope.addEventListener("change", () => refresh(dialog, load));
older.addEventListener("click", () => attempt(dialog, loadOlder));
find("#download").addEventListener("click", () => attempt(dialog, download));
