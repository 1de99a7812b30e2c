// Turns the form's values into a request for a plan. Text goes as it was typed, because the server reads it.

/** @param {string} text */
const unlessBlank = (text) => text.trim() || undefined;

/** The fields that do not depend on the game. @param {LabValues} values */
export const playerRequest = (values) => ({
	bankroll: values.bankroll.trim(),
	[values.sizing]: values[values.sizing],
	spread: unlessBlank(values.spread),
	chip: values.chip,
	boxes: unlessBlank(values.boxes),
	leave_below: unlessBlank(values.leave),
	sit_out: !!values.sitting,
	count: values.count === "own" ? values.tags : values.count,
	deck_estimate: values.estimate,
	indices: values.plays === "own" ? values.indices : values.plays,
	chart: values.strategy === "own" ? values.chart : undefined,
	hours: values.hours,
	rounds: Number(values.rounds),
});

/** @param {LabValues} values */
export const paceRequest = ({ others, pace }) => ({ others: Number(others), rounds_per_hour: unlessBlank(pace) });

/** A spread such as 12 or 1-12, lowered to the most that a listed game allows. @type {(spread: string | undefined, game: ListedGame) => string | number | undefined} */
export function spreadAt(spread, { max_spread }) {
	const [highest, lowest = 1] = (spread?.replaceAll(",", "").match(/[\d.]+/g) ?? []).map(Number).reverse();
	return highest / lowest > max_spread ? max_spread : spread;
}
