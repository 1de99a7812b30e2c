// History's first tab: the rounds of a scope, page by page or as a file.

import { attempt, latestOnly, refresh } from "../dialogs/dialog.js";
import { find, make, set, write } from "../dom.js";
import { grading } from "../play/standard.js";
import { learnSideBets } from "../play/tables.js";
import { now } from "../store.js";
import { drawReview } from "./review.js";
import * as routes from "./routes.js";
import { decisionRow, roundSummary } from "./rows.js";

const PAGE = 20;
const latest = latestOnly();
const choice = () => find("#history-scope", HTMLSelectElement);

/** What is on screen. Older rounds, decisions and the download are all asked for by this. @type {Scope} */
let scope;
/** @type {string | null} */
let next = null;
/** Whose rounds are listed, and in what scope. */
let listedFor = "";

/** @param {Round} round */
const keyOf = ({ game, round }) => `${game} ${round}`;

/** @param {Round} round */
function roundCard(round) {
	const decisions = make("ul");
	const card = make("details", { class: "round", "data-key": keyOf(round) }, roundSummary(round), decisions);
	async function review() {
		const rows = (await routes.getRoundReview(scope, round)).decisions.map((each) =>
			decisionRow(each, round.boxes.length > 1),
		);
		decisions.replaceChildren(
			...(rows.length ? rows : [make("li", { class: "decision" }, "There was nothing to decide.")]),
		);
	}
	card.addEventListener("toggle", () => decisions.children.length || attempt(find("#history-dialog"), review));
	return card;
}

/** @param {Schemas["RoundPage"]} page */
function addRounds(page) {
	find("#rounds").append(...page.rounds.map(roundCard));
	next = page.next;
	find("#older-rounds").hidden = !next;
}

/** Cards that are there stay as they are, open or focused, under those of newer rounds. @param {Schemas["RoundPage"]} page */
function addNewest(page) {
	const list = find("#rounds");
	const newer = page.rounds.map(keyOf).indexOf(list.firstElementChild?.getAttribute("data-key") ?? "");
	if (newer >= 0) return list.prepend(...page.rounds.slice(0, newer).map(roundCard));
	list.replaceChildren();
	addRounds(page);
}

function clear() {
	listedFor = "";
	find("#history").hidden = find("#download").hidden = true;
	find("#rounds").replaceChildren();
}

/** Offers the scopes that there are for this player, and gives the chosen one. @returns {Scope | null} */
function chosenScope() {
	const { game, identity } = now;
	const options = [...choice().options];
	for (const option of options) option.disabled = option.value === "game" ? !game : !identity.token;
	const chosen = [...choice().selectedOptions, ...options].find(({ disabled }) => !disabled);
	if (!chosen) return null;
	chosen.selected = true;
	if (chosen.value === "game") return { game: game?.id, query: { ...grading(), since_new: true } };
	return { query: { ...grading(), custom: chosen.value === "all" } };
}

function noRounds() {
	if (scope.query.custom || !now.identity.token) return "No rounds yet. Play a few, then come back to see how you did.";
	return `No rounds yet ${scope.game ? "in this game" : "that are ranked"}. Any others are under “All my rounds”.`;
}

/** @param {Scope | null} chosen */
const fetchFirstPage = async (chosen) =>
	chosen && Promise.all([routes.getReview(chosen), routes.listRounds(chosen, { limit: PAGE }), learnSideBets()]);

export async function fillRounds() {
	const chosen = chosenScope();
	const wanted = JSON.stringify([now.identity.token, chosen]);
	if (wanted !== listedFor) {
		clear();
		write("#history-note", "Going over your rounds…");
	}
	const found = await latest(fetchFirstPage(chosen)).finally(() => write("#history-note", ""));
	if (!chosen || !found) return write("#history-note", "There is no game on the table.");
	scope = chosen;
	const [review, page] = found;
	if (!review.round_count) {
		clear();
		return write("#history-note", noRounds());
	}
	listedFor = wanted;
	find("#history").hidden = find("#download").hidden = false;
	drawReview(review);
	addNewest(page);
}

async function loadOlder() {
	const list = find("#rounds");
	const shown = list.children.length;
	addRounds(await latest(routes.listRounds(scope, { limit: PAGE, before: next })));
	list.children[shown]?.querySelector("summary")?.focus();
}

/** @param {boolean} waiting */
function showDownloading(waiting) {
	set(find("#download"), { "aria-disabled": waiting });
	write("#download", waiting ? "Downloading…" : "Download CSV");
}

/** Rounds that have not been graded yet can make this slow. */
async function download() {
	if (find("#download").ariaDisabled === "true") return;
	const name = `blackjack-${choice().value}-rounds.csv`;
	showDownloading(true);
	const href = URL.createObjectURL(await routes.getRoundsFile(scope).finally(() => showDownloading(false)));
	make("a", { href, download: name }).click();
	setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {HTMLDialogElement} dialog */
export function wireRounds(dialog) {
	dialog.addEventListener("close", () => dialog.open || clear());
	choice().addEventListener("change", () => refresh(dialog, fillRounds));
	find("#older-rounds").addEventListener("click", () => attempt(dialog, loadOlder));
	find("#download").addEventListener("click", () => attempt(dialog, download));
}
