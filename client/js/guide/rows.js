// One step of the guide, with its tasks. Rows are created once and updated in place, so that they keep the focus.
import { attempt } from "../dialogs/dialog.js";
import { openDialog } from "../dialogs/open.js";
import { find, focusTable, icon, make, set, write } from "../dom.js";
import { changeTable } from "../play/leave-game.js";
import { redraw, store } from "../store.js";
import { tableNamed, tableTitle } from "../text/rules.js";
import { COMMANDS, isEnabled } from "../window/commands.js";
import { isFirstClick } from "../window/pointer.js";
import { isAchieved, isDone, markKnown, recordVisit } from "./progress.js";
import { isAtCasino, tasksOf } from "./steps.js";

const guide = () => find("#guide-dialog", HTMLDialogElement);

/** @param {Task} task */
function startTask({ opens, sitsAt }) {
	if (sitsAt && !isAtCasino()) return attempt(guide(), () => changeTable({ table: sitsAt }));
	if (!opens) {
		guide().close();
		return focusTable();
	}
	const [name, part] = opens;
	recordVisit(name);
	openDialog(name, COMMANDS[name].label.replace("…", ""), part);
}

/** Why the task cannot be started. Empty if it can. @param {Task} task */
function obstacle({ opens, needsCasino }) {
	if (needsCasino && !isAtCasino()) return "Needs a casino table";
	return opens && !isEnabled(opens[0]) ? "Needs a game" : "";
}

/** The title of the table that the task leads to, or has led to. @param {Task} task */
function destination({ sitsAt }) {
	if (!sitsAt) return "";
	if (store.game && isAtCasino()) return tableTitle(store.game);
	return tableNamed(sitsAt)?.title ?? "";
}

/** @param {Task} task */
function taskRow(task) {
	const [tick, note] = [make("span", { class: "unseen" }), make("small")];
	const button = make("button", { type: "button", class: "task" }, icon("check"), task.label, tick, note);
	let starting = false;
	button.addEventListener("click", async () => {
		if (starting || button.ariaDisabled === "true" || !isFirstClick()) return;
		starting = true;
		await startTask(task);
		starting = false;
	});

	/** @type {(progress: GuideProgress, offered: boolean) => void} */
	function draw(progress, offered) {
		const status = task.goal?.(progress);
		if (!offered && button === document.activeElement) button.closest("details")?.querySelector("summary")?.focus();
		button.hidden = !offered;
		set(button, { "aria-disabled": !!obstacle(task), "data-met": status?.met });
		write(tick, status?.met ? " (done) " : " ");
		write(note, obstacle(task) || status?.note || destination(task));
	}
	return { button, draw };
}

/** @type {(step: Step, at: number) => {item: HTMLElement, unfold(): void, draw(progress: GuideProgress, next: boolean): void}} */
export function stepRow(step, at) {
	const tasks = step.tasks.map(taskRow);
	const [state, known] = [make("small"), /** @type {HTMLInputElement} */ (make("input", { type: "checkbox" }))];
	const details = make(
		"details",
		{ name: "guide-step" },
		make(
			"summary",
			{},
			make("i", { "aria-hidden": true }, make("b", {}, `${at + 1}`), icon("check")),
			step.title,
			" ",
			state,
		),
		make("p", {}, step.why),
		...tasks.map(({ button }) => button),
		make("label", {}, known, "I know this"),
	);
	const item = make("li", {}, details);
	known.addEventListener("change", () => {
		markKnown(step, known.checked);
		redraw();
	});

	return {
		item,
		unfold() {
			set(details, { open: "" });
			details.querySelector("summary")?.focus({ preventScroll: true });
			item.scrollIntoView({ block: "nearest" });
		},
		draw(progress, next) {
			known.checked = isDone(step);
			known.disabled = isAchieved(step);
			set(item, { "aria-current": next ? "step" : null, class: known.checked ? "done" : null });
			write(state, known.checked ? "Done" : !next ? "" : at ? "Next" : "Start here");
			for (const [index, task] of step.tasks.entries()) tasks[index].draw(progress, tasksOf(step).includes(task));
		},
	};
}
