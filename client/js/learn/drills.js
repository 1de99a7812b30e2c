// Counting Drills: the choice of a drill, and its results.

import { attempt, defineDialog, refresh } from "../dialogs/dialog.js";
import { wireTabs } from "../dialogs/tabs.js";
import { find, findAll, make, set, write } from "../dom.js";
import * as bests from "../drills/bests.js";
import * as bet from "../drills/bet.js";
import * as deck from "../drills/deck.js";
import * as run from "../drills/run.js";
import * as tray from "../drills/tray.js";
import * as trueCount from "../drills/true-count.js";
import { loadSystems, ownSystem } from "../lab/systems.js";
import { prefer } from "../preferences.js";
import { recall, remember } from "../storage.js";
import { now } from "../store.js";
import { isFirstClick } from "../window/pointer.js";

/** @type {Record<string, {drill(options: DrillOptions): Drill}>} */
const DRILLS = { deck, tray, true: trueCount, bet };
/** The controls whose settings last. The count is a preference. */
const SETTINGS = ["together", "decks", "left"];

const { dialog, open: show } = await defineDialog("drills", {
	fill,
	follows: () => [now.identity.token, now.preferences.system],
	styles: ["dialogs/tabs", "drills/setup", "drills/run", "drills/tray"],
});
const tabs = wireTabs(dialog, () => refresh(dialog, fill));
const control = (/** @type {string} */ name) => find(`#drill-${name}`, HTMLSelectElement);
const startButton = find("#drill-start");

/** @type {DrillOffer | undefined} */
let offer;

/** @param {string} [name] */
export function open(name = tabs.selected()) {
	tabs.select(name);
	show();
	tabs.focus();
}

/** @param {"setup" | "run" | null} view */
function turnTo(view) {
	run.stop();
	find("#drill-setup").hidden = view !== "setup";
	find("#drill-run").hidden = view !== "run";
}

/** @param {DrillScore} score */
const inWords = ({ right, asked, time }) => `${asked > 1 ? `${right} of ${asked} in ` : ""}${run.seconds(time)}`;

/** @type {(offer: DrillOffer, result: string, record?: boolean) => void} */
function showResult(offer, result, record = false) {
	const best = bests.bestAt(offer);
	write("#drill-best", record ? "Your best so far!" : best ? `Best so far: ${inWords(best)}` : "No best yet");
	set(find("#drill-best"), { class: record ? "record" : null });
	write("#drill-result", result);
	write(startButton, result ? "Again" : "Start");
}

async function fill() {
	if (!offer) turnTo(null);
	const systems = await loadSystems();
	const [name, system] = [tabs.selected(), ownSystem(systems)];
	if (!offer)
		control("system").replaceChildren(...systems.map(({ name, title }) => make("option", { value: name }, title)));
	control("system").value = system.name;
	for (const label of findAll("[data-drills]", dialog)) label.hidden = !label.dataset.drills?.includes(name);
	const [together, decks, left] = SETTINGS.map((setting) => control(setting).value);
	const drill = DRILLS[name].drill({
		system,
		together: Number(together),
		decks: Number(decks),
		judged: left === "judged",
	});
	offer = { name, drill, key: JSON.stringify([name, ...drill.key]) };
	write("#drill-about", drill.about);
	find("#drill-aid").replaceChildren(...drill.aid);
	showResult(offer, "");
	turnTo("setup");
}

function backToSetup() {
	turnTo("setup");
	startButton.focus();
}

/** @type {(offer: DrillOffer, score: DrillScore) => void} */
function finish(offer, score) {
	backToSetup();
	const marks = score.asked > 1 ? "" : score.right ? "Right, in " : "Missed, in ";
	showResult(offer, marks + inWords(score), bests.enter(offer, score));
}

async function start() {
	const chosen = offer;
	const tasks = await chosen?.drill.tasks();
	// The player may have moved on while the cards were loading.
	if (!chosen || !tasks || chosen !== offer || !dialog.open || find("#drill-setup").hidden) return;
	turnTo("run");
	run.start(tasks, (score) => finish(chosen, score));
}

const stored = recall("drill settings", /** @type {Record<string, string>} */ ({}));
for (const name of SETTINGS) {
	const select = control(name);
	if ([...select.options].some(({ value }) => value === stored[name])) select.value = stored[name];
	select.addEventListener("change", () => {
		remember("drill settings", { [name]: select.value });
		refresh(dialog, fill);
	});
}
control("system").addEventListener("change", () => prefer({ system: control("system").value }));
startButton.addEventListener("click", () => isFirstClick() && attempt(dialog, start));
find("#drill-stop").addEventListener("click", backToSetup);
dialog.addEventListener("close", () => dialog.open || run.stop());
run.wireRun();
