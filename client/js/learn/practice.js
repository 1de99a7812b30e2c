import { api } from "../api/routes.js";
import { find, findAll, make, set, write } from "../dom.js";
import { loadModule } from "../load.js";
import { now } from "../store.js";
import { fan } from "../table/cards.js";
import { COMMANDS } from "../window/commands.js";
import { commandFor } from "../window/keys.js";
import { isFirstClick } from "../window/pointer.js";
import { capital, cost, margin } from "../words/play.js";
import { isCustom } from "../words/rules.js";

const { attempt, defineDialog, latestOnly, refresh } = await loadModule("dialogs/dialog");
const { valueBars } = await loadModule("table/bars");

/** How many other hands come before a missed one is asked again. */
const GAP = 2;
const latest = latestOnly();
/** @type {(Question & {missed?: boolean})[]} */
let queue = [];
/** The hand that waits for an answer. @type {(typeof queue)[0] | undefined} */
let asked;
let score = { right: 0, answered: 0 };

export const { dialog, open } = await defineDialog("practice", {
	fill: begin,
	follows: () => [now.seat.token, now.game?.id],
	styles: ["practice"],
});
const kind = find("#practice-kind", HTMLSelectElement);
const stage = find("#practice");
const nextButton = find("#next-hand");

/** @param {Game} game @returns {Promise<Question[]>} */
async function fetchQuestions(game) {
	const { table, rules } = game;
	if (kind.value === "mistakes") return (await api.review(game.ranked ? undefined : game.id)).worst;
	const { questions } = await api.practice({ table, kind: kind.value, limit: 10 });
	if (!isCustom(game)) return questions;
	// The hands were valued for the plain table, and this one has rules of its own.
	for (const question of questions) {
		const hand = question.hand.map(({ rank }) => rank ?? "");
		Object.assign(question, await api.analyseHand({ table, rules, hand, upcard: question.upcard.rank ?? "" }));
	}
	return questions;
}

async function refill() {
	if (now.game) queue.push(...(await latest(fetchQuestions(now.game))));
}

async function begin() {
	if (!now.game) return dialog.close();
	queue = [];
	asked = undefined;
	score = { right: 0, answered: 0 };
	stage.hidden = true;
	write("#practice-score", "");
	write("#practice-note", "Choosing hands…");
	await refill().finally(() => write("#practice-note", ""));
	ask("No mistakes to go over yet. Play some rounds, or choose another kind of hand.");
}

/** @param {string} otherwise what to say if no hand is left */
function ask(otherwise) {
	asked = queue.shift();
	stage.hidden = !asked;
	if (!asked) {
		write("#practice-note", otherwise);
		return kind.focus();
	}
	const { ev, hand, upcard, missed } = asked;
	find("#practice-upcard").replaceChildren(fan([upcard]));
	find("#practice-hand").replaceChildren(fan(hand));
	const buttons = Object.entries(COMMANDS).flatMap(([id, { label, key = "" }]) =>
		id in ev
			? make("button", { type: "button", class: "button", value: id }, label, make("kbd", { "aria-hidden": true }, key))
			: [],
	);
	for (const button of buttons) button.onclick = () => answer(button.getAttribute("value") ?? "");
	find("#practice-moves").replaceChildren(...buttons);
	find("#practice-values").replaceChildren();
	set(stage, { "data-answer": null });
	write("#practice-verdict", missed ? "You missed this one before. What is best?" : "What is the best move?");
	// Not while the arrow keys are going through the kinds.
	if (!kind.matches(":focus") || !arrowed) stage.focus();
	nextButton.hidden = true;
}

/** @param {string} move */
function answer(move) {
	if (!asked || !(move in asked.ev)) return;
	const wrong = cost(asked, move) > 0;
	score = { right: score.right + Number(!wrong), answered: score.answered + 1 };
	if (wrong) queue.splice(GAP, 0, { ...asked, missed: true });
	write("#practice-score", `${score.right} of ${score.answered} right`);
	write(
		"#practice-verdict",
		wrong ? `No. ${margin(asked, move)} This hand will come back.` : `Right. ${capital(move)} is best.`,
	);
	set(stage, { "data-answer": wrong ? "wrong" : "right" });
	find("#practice-values").replaceChildren(...valueBars(asked));
	for (const button of findAll("#practice-moves button")) {
		set(button, { "aria-disabled": true });
		button.classList.toggle("best", button.matches(`[value=${wrong ? asked.best : move}]`));
	}
	asked = undefined;
	nextButton.hidden = false;
	nextButton.focus();
}

async function next() {
	if (queue.length <= GAP && kind.value !== "mistakes") await refill();
	ask("You have put every one of them right.");
}

let arrowed = false;
for (const type of ["keydown", "pointerdown"]) {
	kind.addEventListener(type, (event) => {
		arrowed = event instanceof KeyboardEvent && event.key.startsWith("Arrow");
	});
}
kind.addEventListener("change", () => refresh(dialog, begin));
nextButton.addEventListener("click", () => isFirstClick() && attempt(dialog, next));
dialog.addEventListener("keydown", (event) => answer(commandFor(event) ?? ""));
