type Chart = Schemas["Chart"];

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
