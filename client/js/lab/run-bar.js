// Run and Stop, with the status and progress of one run at a time.
import { make, set, write } from "../dom.js";

/** @param {string} mode the tab that it is for */
export function runBar(mode) {
	const run = make("button", { class: "button primary" }, "Run");
	const stop = make("button", { type: "button", class: "button", "aria-disabled": true }, "Stop");
	const status = make("p", { role: "status" });
	const progress = make("progress", { "aria-label": "Progress", hidden: "" });
	const element = make("div", { class: "lab-bar", "data-when": `mode=${mode}` });
	element.append(run, stop, make("div", {}, status, progress));
	/** @type {AbortController | null} */
	let current = null;

	/** @param {AbortController | null} controller */
	function setCurrent(controller) {
		current?.abort();
		current = controller;
		set(run, { "aria-disabled": !!current });
		set(stop, { "aria-disabled": !current });
		set(progress, { value: null });
		progress.hidden = !current;
	}

	stop.addEventListener("click", () => setCurrent(null));
	return {
		element,
		isRunning: () => !!current,
		stop: () => setCurrent(null),
		/** Stops any earlier run. The signal aborts when this one is stopped, or ends. @param {(signal: AbortSignal) => Promise<void>} work */
		async run(work) {
			const controller = new AbortController();
			setCurrent(controller);
			await work(controller.signal).finally(() => current === controller && setCurrent(null));
		},
		/** @param {string} text @param {string} [action] what the Run button says */
		say(text, action = "Run") {
			write(status, text);
			write(run, action);
		},
		/** @param {number} share */
		showProgress: (share) => set(progress, { value: share }),
		/** On a phone, or with a fold open, the results below the bar would otherwise appear off screen. */
		bringIntoView() {
			if (element.getBoundingClientRect().bottom > innerHeight * 0.6) element.scrollIntoView();
		},
	};
}
