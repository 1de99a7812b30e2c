// One step of the guide, with its tasks. Rows are created once and updated in place, so that they keep the focus.
import { openDialog } from "../dialogs/open.js";
import { find, focusTable, icon, make, set, write } from "../dom.js";
import { redraw } from "../store.js";
import { COMMANDS, isEnabled } from "../window/commands.js";
import { doneMark, markDone, recordVisit } from "./progress.js";
import { tasksOf } from "./steps.js";

/** @param {Task} task */
function openTask({ opens }) {
	if (!opens) {
		find("#guide-dialog", HTMLDialogElement).close();
		return focusTable();
	}
	const [name, part] = opens;
	recordVisit(name);
	openDialog(name, COMMANDS[name].label.replace("…", ""), part);
}

/** @param {Task} task */
function taskRow(task) {
	const [tick, note] = [make("span", { class: "unseen" }), make("small")];
	const button = make("button", { type: "button", class: "task" }, icon("check"), task.label, tick, note);
	button.addEventListener("click", () => button.ariaDisabled === "true" || openTask(task));

	/** @type {(progress: GuideProgress, offered: boolean) => void} */
	function draw(progress, offered) {
		const status = task.goal?.(progress);
		const closed = !!task.opens && !isEnabled(task.opens[0]);
		button.hidden = !offered;
		set(button, { "aria-disabled": closed, "data-met": status?.met });
		write(tick, status?.met ? " (done) " : " ");
		write(note, closed ? "Needs a game" : (status?.note ?? ""));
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
		markDone(step, known.checked);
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
			known.checked = !!doneMark(step);
			set(item, { "aria-current": next ? "step" : null, class: known.checked ? "done" : null });
			write(state, known.checked ? "Done" : !next ? "" : at ? "Next" : "Start here");
			for (const [index, task] of step.tasks.entries()) tasks[index].draw(progress, tasksOf(step).includes(task));
		},
	};
}
