// The Counting Drills dialog: choosing a drill, and showing its results.

import { attempt, defineDialog, refresh } from "../dialogs/dialog.js";
import { setUpTabs } from "../dialogs/tabs.js";
import { find, findAll, make, set, write } from "../dom.js";
import * as bests from "../drills/best-scores.js";
import * as bet from "../drills/bet.js";
import { seconds } from "../drills/clock.js";
import * as deck from "../drills/deck.js";
import * as run from "../drills/run.js";
import * as speed from "../drills/speed.js";
import * as tray from "../drills/tray.js";
import * as trueCount from "../drills/true-count.js";
import { loadSystems, preferredSystem } from "../lab/systems.js";
import { onArrival, synced } from "../player-storage.js";
import { setPreferences } from "../preferences.js";
import { readStored, writeStored } from "../storage.js";
import { store } from "../store.js";
import { addToTrend } from "../trend/days.js";
import { showTrend } from "../trend/view.js";
import { isFirstClick } from "../window/pointer.js";

/** @type {Record<string, {drill(options: DrillOptions): Drill}>} */
const DRILLS = { deck, speed, tray, true: trueCount, bet };
/** The controls whose values are stored here. The counting system is stored as a preference. */
const SETTINGS = ["together", "decks", "left", "pace"];

const { dialog, open: show } = await defineDialog("drills", {
	fill,
	follows: () => [store.identity.token, store.preferences.system, store.game?.rules.spanish_decks],
	styles: ["dialogs/tabs", "drills/setup", "drills/run", "drills/tray", "trend"],
});
const tabs = setUpTabs(dialog, () => refresh(dialog, fill));
const control = (/** @type {string} */ name) => find(`#drill-${name}`, HTMLSelectElement);
const startButton = find("#drill-start");

/** @type {ConfiguredDrill | undefined} */
let current;

/** The rules whose deck is used, if they are not those of the player's table. @type {Rules | undefined} */
let rules;

/** @param {string | DrillWithRules} [part] */
export function open(part = tabs.selected()) {
	tabs.select(typeof part === "string" ? part : part.name);
	rules = typeof part === "string" ? undefined : part.rules;
	show();
	tabs.focus();
}

/** @param {"setup" | "run" | null} view */
function showView(view) {
	run.stop();
	find("#drill-setup").hidden = view !== "setup";
	find("#drill-run").hidden = view !== "run";
}

/** @param {DrillScore} score */
const scoreText = ({ right, asked, time }) => `${asked > 1 ? `${right} of ${asked} in ` : ""}${seconds(time)}`;

/** One trend serves all of a drill's settings. @param {ConfiguredDrill} current */
const trendName = ({ name }) => `${name} drill`;

/** @type {(current: ConfiguredDrill, record?: boolean) => void} */
function showRecords(current, record = false) {
	const best = bests.bestScore(current);
	write("#drill-best", record ? "Your best so far!" : best ? `Best so far: ${scoreText(best)}` : "No best yet");
	set(find("#drill-best"), { class: record ? "record" : null });
	showTrend("#drill-trend", trendName(current), current.drill.per ?? "an answer");
}

/** @param {string} result */
function showResult(result) {
	write("#drill-result", result);
	write(startButton, result ? "Again" : "Start");
}

async function fill() {
	if (!current) showView(null);
	const [systems] = await Promise.all([loadSystems(rules), current || synced()]);
	const [name, system] = [tabs.selected(), preferredSystem(systems)];
	if (!current)
		control("system").replaceChildren(...systems.map(({ name, title }) => make("option", { value: name }, title)));
	control("system").value = system.name;
	for (const label of findAll("[data-drills]", dialog)) label.hidden = !label.dataset.drills?.includes(name);
	const [together, decks, left, pace] = SETTINGS.map((setting) => control(setting).value);
	const drill = DRILLS[name].drill({
		system,
		together: Number(together),
		decks: Number(decks),
		judged: left === "judged",
		pace: Number(pace),
	});
	current = { name, drill, key: JSON.stringify([name, ...drill.key]) };
	write("#drill-about", (system.spanish ? "Spanish decks: 48 cards, with no 10s. " : "") + drill.about);
	find("#drill-aid").replaceChildren(...drill.aid);
	showView("setup");
	showResult("");
	showRecords(current);
}

function backToSetup() {
	showView("setup");
	startButton.focus();
}

/** @type {(current: ConfiguredDrill, score: DrillScore) => void} */
function finish(current, score) {
	backToSetup();
	const marks = score.asked > 1 ? "" : score.right ? "Right, in " : "Missed, in ";
	const { pace } = current.drill;
	addToTrend(trendName(current), pace ? { ...score, time: pace * score.asked } : score);
	showResult(marks + scoreText(score));
	showRecords(current, bests.recordScore(current, score));
	find("#drill-trend").scrollIntoView({ block: "nearest" });
}

async function start() {
	const chosen = current;
	const tasks = await chosen?.drill.tasks();
	// The player may have switched drills or closed the dialog while the cards were loading.
	if (!chosen || !tasks || chosen !== current || !dialog.open || find("#drill-setup").hidden) return;
	showView("run");
	run.start(tasks, (score) => finish(chosen, score));
}

const stored = readStored("drill settings", /** @type {Record<string, string>} */ ({}));
for (const name of SETTINGS) {
	const select = control(name);
	if ([...select.options].some(({ value }) => value === stored[name])) select.value = stored[name];
	select.addEventListener("change", () => {
		writeStored("drill settings", { [name]: select.value });
		refresh(dialog, fill);
	});
}
control("system").addEventListener("change", () => setPreferences({ system: control("system").value }));
startButton.addEventListener("click", () => isFirstClick() && attempt(dialog, start));
find("#drill-stop").addEventListener("click", backToSetup);
dialog.addEventListener("close", () => dialog.open || run.stop());
onArrival(() => dialog.open && current && showRecords(current, find("#drill-best").matches(".record")));
run.setUpRun();
bet.setUpRamps(() => refresh(dialog, fill));
