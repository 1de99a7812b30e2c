import { store, subscribe } from "../store.js";

/** @type {((value: null) => void)[]} */
const waiting = [];

const isIdle = () => !store.busy && !store.scene?.dealing;

subscribe(() => {
	if (isIdle()) for (const wake of waiting.splice(0)) wake(null);
});

/** Runs the task as soon as no request or animation is in progress. @type {<T>(task: () => T) => Promise<Awaited<T>>} */
export async function whenIdle(task) {
	while (!isIdle()) await new Promise((wake) => waiting.push(wake));
	return await task();
}
