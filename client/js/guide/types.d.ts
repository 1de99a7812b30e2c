/** What is known about the player's progress. */
interface GuideProgress {
	hands: number;
	/** Over the last 200 rounds, graded by basic strategy. Null until loaded. */
	play: Pick<Totals, "decisions" | "mistakes"> | null;
	/** Topics last answered correctly in Practice at this table, such as "hard 16 10" or "hard 16 10/hi-lo". */
	known: string[];
	isPassed(drill: string): boolean;
	/** The dialogs that the player has opened from the guide. */
	visited: string[];
}

/** One thing to do in a step. */
interface Task {
	label: string;
	/** The dialog that the task opens. Without one, the task is done at the table. */
	opens?: [name: DialogName, part?: string];
	/** A task with no goal is only a tip, and is not needed to complete its step. */
	goal?: (progress: GuideProgress) => { met: boolean; note?: string };
	offered?: () => boolean;
}

type Step = { id: string; title: string; why: string; tasks: Task[] };
