import { tolerate } from "../api/http.js";
import { api } from "../api/routes.js";
import { find, make, write } from "../dom.js";
import { now, watch } from "../store.js";
import { focusTable } from "../window/buttons.js";
import { run } from "../window/commands.js";
import { decimals, signed } from "../words/numbers.js";

const tenths = decimals(1, "exceptZero");
const question = find("#count-question");
const answer = find("#count-answer", HTMLInputElement);

/** The game that was last asked about, and the count that came. */
let counted = now.game;
/** @type {{game: Game, count: Count} | null} */
let known = null;
/** The game whose count the player has given. */
let answered = now.game;

/** @param {Game} game */
async function fetchCount(game) {
	counted = game;
	const count = await api.count(game.id).catch(tolerate());
	// A reply that crossed a move may count cards that have not been seen yet.
	if (count && game === now.game && !now.scene?.dealing) known = { game, count };
	draw();
}

function draw() {
	const { game, preferences } = now;
	find("#count").hidden = !preferences.count || !game;
	if (!preferences.count || !game) return;
	if (game !== counted) fetchCount(game);

	const current = known?.game === game && !now.busy;
	const told = current && answered === game;
	const count = preferences.quiz && !told ? null : known?.count;
	write("#running-count", count ? signed(count.running_count) : "?");
	write("#true-count", count ? tenths(count.true_count) : "?");
	const ranks = Object.entries(count?.unseen ?? {});
	find("#ranks-left").replaceChildren(...ranks.map(([rank, left]) => make("li", {}, make("b", {}, rank), ` ${left}`)));
	if (!told) write("#count-verdict", "");

	const asking = preferences.quiz && current && !told && game.phase === "finished";
	if (asking !== question.hidden) return;
	if (document.activeElement === answer) focusTable();
	question.hidden = !asking;
	answer.value = "";
	// On a phone the focus would raise a keyboard over the result.
	if (asking && matchMedia("(pointer: fine)").matches) answer.focus();
}

question.addEventListener("submit", (event) => {
	event.preventDefault();
	focusTable();

	const running = known?.count.running_count ?? 0;
	answered = now.game;
	write("#count-verdict", answer.valueAsNumber === running ? "Right." : `No, it is ${signed(running)}.`);
	draw();
});

// With no answer, Enter does what it does on the table.
answer.addEventListener("keydown", (event) => {
	if (event.key !== "Enter" || event.repeat || answer.value) return;
	event.preventDefault();
	run("deal");
});

watch(draw);
