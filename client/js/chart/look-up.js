// Finds a hand's mark in the chart, as its reader does.

/** The last part for such a hand that has a mark in the cell, or none if the hand stays. @type {(display: ChartDisplay, when: Schemas["When"], cell: Cell) => {part: ChartPart, mark: string} & ChartMark | undefined} */
export function lookUp({ parts }, { doubles = 0, free = false }, { kind, row, upcard }) {
	for (const part of [...parts].reverse()) {
		if ((part.when.doubles ?? 0) > doubles || (part.when.free && !free)) continue;
		const grid = part.grids.find(({ group, columns }) => group === kind && columns.includes(upcard));
		const mark = grid?.rows.find(({ rows }) => rows.includes(`${row}`))?.marks[grid.columns.indexOf(upcard)];
		if (mark) return { part, mark, ...part.legend[mark] };
		if (!part.extends) break;
	}
	return undefined;
}
