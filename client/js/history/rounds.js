// History's Rounds tab: past rounds, page by page or as a CSV file.

import { attempt, latestOnly, refresh } from "../dialogs/dialog.js";
import { find, make, set, write } from "../dom.js";
import { loadSideBets } from "../play/games.js";
import { grading } from "../play/standard.js";
import { store } from "../store.js";
import { loadBonuses } from "../variants/pay-table.js";
import { drawReview } from "./review.js";
import * as routes from "./routes.js";
import { decisionRow, roundSummary } from "./rows.js";

const PAGE_SIZE = 20;
const latest = latestOnly();
const scopeSelect = () => find("#history-scope", HTMLSelectElement);

/** The scope on screen. Older rounds, decisions and the download all use it. @type {Scope} */
let scope;
/** @type {string | null} */
let next = null;
/** The player and the scope of the current list. */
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

/** Prepends new rounds, so that those already listed stay open or focused. @param {Schemas["RoundPage"]} page */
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

/** Enables the scopes available to this player, and returns the selected one. @returns {Scope | null} */
function chosenScope() {
	const { game, identity } = store;
	const options = [...scopeSelect().options];
	for (const option of options) option.disabled = option.value === "game" ? !game : !identity.token;
	const chosen = [...scopeSelect().selectedOptions, ...options].find(({ disabled }) => !disabled);
	if (!chosen) return null;
	chosen.selected = true;
	if (chosen.value === "game") return { game: game?.id, query: { ...grading(), since_new: true } };
	return { query: { ...grading(), custom: chosen.value === "all" } };
}

function noRounds() {
	if (scope.query.custom || !store.identity.token)
		return "No rounds yet. Play a few, then come back to see how you did.";
	return `No rounds yet ${scope.game ? "in this game" : "that are ranked"}. Any others are under “All my rounds”.`;
}

/** @param {Scope | null} chosen */
const fetchFirstPage = async (chosen) =>
	chosen &&
	Promise.all([
		routes.getReview(chosen),
		routes.listRounds(chosen, { limit: PAGE_SIZE }),
		loadSideBets(),
		loadBonuses(),
	]);

export async function fillRounds() {
	const chosen = chosenScope();
	const wanted = JSON.stringify([store.identity.token, chosen]);
	if (wanted !== listedFor) {
		clear();
		write("#history-note", "Reviewing your rounds…");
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
	addRounds(await latest(routes.listRounds(scope, { limit: PAGE_SIZE, before: next })));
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
	const name = `blackjack-${scopeSelect().value}-rounds.csv`;
	showDownloading(true);
	const href = URL.createObjectURL(await routes.getRoundsFile(scope).finally(() => showDownloading(false)));
	make("a", { href, download: name }).click();
	setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {HTMLDialogElement} dialog */
export function setUpRounds(dialog) {
	dialog.addEventListener("close", () => dialog.open || clear());
	scopeSelect().addEventListener("change", () => refresh(dialog, fillRounds));
	find("#older-rounds").addEventListener("click", () => attempt(dialog, loadOlder));
	find("#download").addEventListener("click", () => attempt(dialog, download));
}
