import { retry } from "../api/patience.js";
import { api } from "../api/routes.js";
import { find, make, write } from "../dom.js";
import { loadStyle } from "../load.js";
import { catchUp } from "../play/session.js";
import { now, watch } from "../store.js";
import { run } from "../window/commands.js";
import { focusTable } from "../window/focus.js";
import { decimals, signed } from "../words/numbers.js";

await loadStyle("panels/count");

const tenths = decimals(1, "exceptZero");
const question = find("#count-question");
const answer = find("#count-answer", HTMLInputElement);

/** The last count stays up this long while the next is fetched, so that the figures do not flicker. */
const GRACE = 400;

/** The game that was last asked about. @type {Game | null} */
let counted = null;
/** The last count that came, and its game. @type {{game: Game, count: Count} | null} */
let known = null;
/** The game whose count the player has given. @type {Game | null} */
let answered = null;

/** @param {Game} game */
async function fetchCount(game) {
	counted = game;
	const forget = () => {
		if (game === counted && known?.game !== game) known = null;
		draw();
	};
	setTimeout(forget, game.id === known?.game.id ? GRACE : 0);
	const count = await retry(() => api.count(game.id), {
		wanted: () => game === now.game,
		failed: ({ transient }) => transient || catchUp(),
	});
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
	const blank = preferences.quiz ? "?" : "…";
	write("#running-count", count ? signed(count.running_count) : blank);
	write("#true-count", count ? tenths(count.true_count ?? 0) : blank);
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
