type Chart = Schemas["Chart"];

interface OnDemand {
	"chart/grid": typeof import("./grid.js");
	"chart/legend": typeof import("./legend.js");
	"chart/marks": typeof import("./marks.js");
	"chart/your-hand": typeof import("./your-hand.js");
}

/** A cell as it is drawn. */
interface Square extends Cell {
	/** Best first. Empty if it cannot be dealt. */
	moves: string[];
	/** The same for a full shoe. */
	usual: string[];
	plays: IndexPlay[];
	/** How well it is known, from 0 to 1: null if it has not been practised, and undefined without shading. */
	known?: number | null;
	lit?: boolean;
}
