// The bet ramps that the player has kept for each counting system and kind of deck, and which of them the Bet drill teaches.

import { playerStorage } from "../player-storage.js";
import { isRamp } from "./pricing.js";
import { systemKey } from "./systems.js";

/** The most ramps that a player may keep for one system. */
export const MAX_KEPT = 20;
/** The most that are stored, for when two devices' ramps are merged. As many deletions are remembered. */
const MAX_STORED = 30;

/** Ramps with the same bets are the same ramp, and share a best score. @param {Ramp} ramp */
export const idOf = (ramp) => ramp.map(({ count, bet }) => `${count}=${bet}`).join();

/** A single ramp without a time is what an earlier release stored. @type {(stored: any) => KeptRamp[]} */
const parse = (stored) =>
	[stored]
		.flat()
		.filter((entry) => isRamp(entry?.ramp) && entry.ramp.length > 1)
		.map(({ game, ramp, at, deleted }) => ({ game: String(game), ramp, at: Number(at) || 0, deleted: !!deleted }));

/** Every ramp of either list, newest first, as it was last kept or deleted. @type {(one: unknown, other: unknown) => KeptRamp[]} */
function merge(one, other) {
	const all = [...parse(one), ...parse(other)];
	all.sort((a, b) => b.at - a.at || (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1));
	const latest = all.filter((entry) => entry === all.find(({ ramp }) => idOf(ramp) === idOf(entry.ramp)));
	return [false, true].flatMap((gone) => latest.filter(({ deleted }) => deleted === gone).slice(0, MAX_STORED));
}

const ramps = playerStorage("ramps", 40, merge);
const choices = playerStorage("chosen ramps", 40);

/** Oldest first. @param {CountSystem} system */
export const keptRamps = (system) =>
	parse(ramps.get(systemKey(system)))
		.filter(({ deleted }) => !deleted)
		.reverse();

/** The ramp to practise, or undefined for the default one. Until the player chooses, it is the oldest kept. @param {CountSystem} system */
export function chosenRamp(system) {
	const [kept, id] = [keptRamps(system), choices.get(systemKey(system))];
	return id === undefined ? kept[0] : kept.find(({ ramp }) => idOf(ramp) === id);
}

/** An id of "" chooses the default ramp. @type {(system: CountSystem, id: string) => void} */
export const chooseRamp = (system, id) => choices.set(systemKey(system), id);

/** @type {(system: CountSystem, entry: Omit<KeptRamp, "at">) => void} */
function record(system, entry) {
	const stored = parse(ramps.get(systemKey(system)));
	// Later than every stored entry, even if another device's clock is ahead.
	const at = Math.max(Date.now(), ...stored.map(({ at }) => at + 1));
	ramps.set(systemKey(system), merge(stored, { ...entry, at }));
}

/** Keeps the ramp and chooses it. Returns false if there is no room for it. @type {(system: CountSystem, game: string, ramp: Ramp) => boolean} */
export function keepRamp(system, game, ramp) {
	const kept = keptRamps(system);
	if (!kept.some((entry) => idOf(entry.ramp) === idOf(ramp))) {
		if (kept.length >= MAX_KEPT) return false;
		record(system, { game, ramp, deleted: false });
	}
	chooseRamp(system, idOf(ramp));
	return true;
}

/** @type {(system: CountSystem, kept: KeptRamp) => void} */
export function deleteRamp(system, kept) {
	record(system, { ...kept, deleted: true });
	chooseRamp(system, "");
}
