/** What is known about the player's progress. */
interface GuideProgress {
	hands: number;
	/** Over the last 200 rounds, graded by basic strategy. Null until loaded. */
	play: Pick<Totals, "decisions" | "mistakes"> | null;
	/** Topics last answered correctly in Practice at this table, such as "hard 16 10" or "hard 16 10/hi-lo". */
	known: string[];
	/** How many index plays the coach teaches and, once any is known, each one's topic. Null until loaded. */
	indexPlays: { total: number; topics: string[] } | null;
	isPassed(drill: string): boolean;
	/** The dialogs that the player has opened from the guide. */
	visited: string[];
}

/** One thing to do in a step. */
interface Task {
	label: string;
	/** The dialog that the task opens. Without one, the task is done at the table. */
	opens?: [name: DialogName, part?: string];
	/** The table that the task moves the player to, unless its goal is already met. */
	sitsAt?: string;
	/** Whether the task would teach another game at a table that is not a casino's. */
	needsCasino?: boolean;
	/** Whether its step can be completed without it. A task with no goal is only a tip, and is never needed. */
	optional?: boolean;
	goal?: (progress: GuideProgress) => { met: boolean; note?: string };
	offered?: () => boolean;
}

type Step = { id: string; title: string; why: string; tasks: Task[] };
