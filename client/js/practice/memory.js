// How well the player knows each cell of the chart, from their answers in Practice.

/**
 * For the player in the seat, under these rules. A cell's knowledge runs from 0, just missed, to 1, and is undefined
 * until it has been asked.
 * @type {(rules: Rules) => (cell: Cell) => number | undefined}
 */
export const knowledgeAt = (_rules) => (_cell) => undefined;
