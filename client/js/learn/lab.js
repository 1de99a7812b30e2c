// The Lab dialog: connects its form to the plan for one game, and to the ranking of a list.
import { request } from "../api/http.js";
import { attempt, defineDialog, onSubmit } from "../dialogs/dialog.js";
import { setUpRuleString } from "../dialogs/rule-string.js";
import { setUpTabs } from "../dialogs/tabs.js";
import { find } from "../dom.js";
import { followCountSystem, listCounts } from "../lab/form/counts.js";
import { checkForm } from "../lab/form/errors.js";
import { arrangeFields, enterValues, field } from "../lab/form/fields.js";
import { checkSizes, setUpFiles } from "../lab/form/files.js";
import * as game from "../lab/form/game.js";
import { spreadAt } from "../lab/form/request.js";
import { onOpen } from "../lab/list/ranking.js";
import * as list from "../lab/list/run.js";
import * as oneGame from "../lab/one-game.js";
import { practiseRamp } from "../lab/results/practise.js";
import * as results from "../lab/results/view.js";
import { loadRuleDefaults } from "../lab/saved-bets.js";
import { savedForm, saveWork } from "../lab/saved-work.js";
import { useTypedBets } from "../lab/typed-bets.js";
import { synced } from "../player-storage.js";
import { store } from "../store.js";
import { amount } from "../text/numbers.js";

export const { dialog, open } = await defineDialog("lab", {
	fill,
	// The Lab can be opened before the game has loaded.
	follows: () => store.game?.table,
	styles: ["dialogs/tabs", "dialogs/rule-string", "lab/form", "lab/results", "lab/bets", "lab/list", "lab/card"],
});
const form = find("#lab-form");
const tabs = setUpTabs(dialog, () => {
	field("mode").value = tabs.selected();
	formEdited();
});
const ruleString = setUpRuleString(game.RULES, {
	entered: game.gameRequest,
	async enter(chosen, typed) {
		await game.enterChosenRules(chosen, typed);
		oneGame.formChanged();
		formEdited();
	},
});
form.append(oneGame.barElement, list.barElement);
setUpFiles(dialog);
onOpen((listed, result) => attempt(dialog, () => openListed(listed, result)));

const activeTab = () => (field("mode").value === "lab-list" ? list : oneGame);

function draw() {
	arrangeFields();
	game.summarise();
	results.draw();
	list.draw();
}

function formEdited() {
	draw();
	saveWork();
}

async function restore() {
	const saved = savedForm();
	await Promise.all([loadRuleDefaults(), listCounts(), game.listGames(saved)]);
	enterValues(saved?.values ?? {});
	oneGame.restore();
	form.hidden = false;
	find("#lab-dialog [role=tablist]").hidden = false;
	tabs.select(field("mode").value);
}

async function fill() {
	if (form.hidden) await restore();
	const hasResults = !!results.shownRun() || oneGame.isRunning();
	if (!hasResults && list.isEmpty()) followCountSystem();
	await game.followTable({ isNew: !savedForm(), hasResults });
	draw();
	ruleString.show();
	results.loadBets();
	await synced();
	if (!find("#lab-ramp").contains(document.activeElement)) results.loadBets();
}

/** Plans a game of the list in full. Its seed gives the same figures as the list has. @type {(listed: ListedGame, result: GameResult) => Promise<void>} */
async function openListed(listed, { seed }) {
	/** @type {ChosenRules} */
	const chosen = await request("POST", "rules", { body: { table: listed.table, rules: listed.rules } });
	oneGame.formChanged();
	await game.enterChosenRules(chosen, listed.rules, listed.name);
	const limits = { lowest: amount(chosen.rules.min_bet), highest: amount(chosen.rules.max_bet) };
	enterValues({ ...limits, mode: "lab-game", others: `${listed.others}`, pace: `${listed.rounds_per_hour ?? ""}` });
	tabs.select("lab-game");
	formEdited();
	ruleString.show();
	checkForm();
	await oneGame.run({ seed, spread: spreadAt(field("spread").value.trim() || undefined, listed) });
}

onSubmit("#lab-form", () => {
	const tab = activeTab();
	if (tab.isRunning()) return;
	// Not awaited, so that the other tab can run meanwhile.
	attempt(dialog, async () => {
		if (tab === oneGame && !(await ruleString.settle())) return;
		checkForm();
		checkSizes();
		await tab.run();
	});
});
onSubmit("#lab-typed-form", useTypedBets);

form.addEventListener("input", async (event) => {
	const control = /** @type {Element} */ (event.target);
	// The cards depend on neither of these, so the results stay.
	if (control !== field("bankroll") && control !== field("games")) oneGame.formChanged();
	if (control === field("game")) await game.enterPickedGame();
	if (control.closest(game.RULES)) game.rulesEdited();
	if (control.closest(`${game.RULES}, #lab-game, #lab-lowest, #lab-highest`)) ruleString.show();
	formEdited();
});
find("#lab-ramp").addEventListener("input", ({ target }) => {
	results.useEnteredBets();
	// The summary that appears below the fields must not cover this one.
	/** @type {Element} */ (target).scrollIntoView({ block: "nearest" });
});
find("#lab-sit-out").addEventListener("click", results.sitOutBadCounts);
find("#lab-suggest").addEventListener("click", results.useSuggestedBets);
find("#lab-practise").addEventListener("click", () => {
	const shown = results.shownRun();
	if (shown) practiseRamp(shown.experiment);
});
find("#lab-print").addEventListener("click", () => print());
dialog.addEventListener("close", () => {
	oneGame.stop();
	list.stop();
});
addEventListener("resize", results.draw);
