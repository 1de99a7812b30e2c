type ChartDisplay = Schemas["ChartDisplay"];
type ChartPart = Schemas["ChartPart"];
type ChartGrid = Schemas["ChartGrid"];
type ChartMark = Schemas["ChartMark"];

/** A chart cell, with everything needed to draw it. */
interface Square extends Cell {
	part: ChartPart;
	line: Schemas["ChartRow"];
	/** Such as "Dh" or "S4". Null where the part before has the answer. */
	mark: string | null;
	meaning: string;
	/** For the shortest hands, best first. Empty if there is no mark, or the hand cannot be dealt. */
	moves: string[];
	/** How the cards left differ from a full shoe here, if they do. */
	difference?: string;
	plays: IndexPlay[];
	/** How well the player knows it, from 0 to 1. Null if not practised yet, undefined if shading is off. */
	known?: number | null;
	highlighted?: boolean;
}

/** A grid of the display, with its cells by row and column. */
interface SquareGrid extends ChartGrid {
	squares: Square[][];
}
