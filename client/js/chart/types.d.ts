type Chart = Schemas["Chart"];

/** A chart cell, with everything needed to draw it. */
interface Square extends Cell {
	/** Best first. Empty if the hand cannot be dealt. */
	moves: string[];
	/** Those of `moves` that the cell has letters for. */
	shown: string[];
	/** The moves for a full shoe. */
	usual: string[];
	/** How the cards left differ from a full shoe here, if they do. */
	difference?: string;
	plays: IndexPlay[];
	/** How well the player knows it, from 0 to 1. Null if not practised yet, undefined if shading is off. */
	known?: number | null;
	highlighted?: boolean;
}
