/** What is known of how far the player has come. */
interface Facts {
	hands: number;
	/** In their last 200 rounds, by basic strategy. Null until the server has said. */
	play: Pick<Tally, "decisions" | "mistakes"> | null;
	/** What they had right when Practice last asked it at this table, as "hard 16 10" or "hard 16 10/hi-lo". */
	known: string[];
	isPassed(drill: string): boolean;
	/** The dialogs that they have opened from the guide. */
	visited: string[];
}

/** One thing to do, and the way to it. */
interface Task {
	label: string;
	/** Without it, the task is done at the table. */
	opens?: [name: DialogName, part?: string];
	/** Without one, the task is only a tip, and its step does not wait for it. */
	goal?: (facts: Facts) => { met: boolean; note?: string };
	offered?: () => boolean;
}

type Step = { id: string; title: string; why: string; tasks: Task[] };
