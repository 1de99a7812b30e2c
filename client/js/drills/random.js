/** A random integer, with both ends included. @type {(least: number, most: number) => number} */
export const between = (least, most) => least + Math.floor(Math.random() * (most - least + 1));

/** @type {<T>(items: T[]) => T[]} */
export function shuffled(items) {
	const left = [...items];
	return items.flatMap(() => left.splice(between(0, left.length - 1), 1));
}

/** Ten random items. None repeats until all have appeared, and none appears twice in a row. @type {<T>(items: T[]) => T[]} */
export function pickTen(items) {
	const drawn = shuffled(items);
	while (drawn.length < 10) {
		const more = shuffled(items);
		drawn.push(...(more[0] === drawn.at(-1) ? more.reverse() : more));
	}
	return drawn.slice(0, 10);
}

/** The integers from `least` to `most`, inclusive. @type {(least: number, most: number) => number[]} */
export const range = (least, most) => Array.from({ length: most - least + 1 }, (_, at) => least + at);
