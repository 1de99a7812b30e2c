/** What the dialog's controls are set to. */
interface DrillOptions {
	system: CountSystem;
	/** How many cards are turned at once. */
	together: number;
	decks: number;
	/** Whether the decks left must be estimated from the tray. */
	judged: boolean;
	/** The time for each card that deals itself, in milliseconds. */
	pace: number;
}

interface Drill {
	/** Runs with the same key share a best score. */
	key: unknown[];
	about: string;
	/** Reference material shown before the start. */
	aid: Node[];
	/** The unit of its speed. The default is "an answer". */
	per?: string;
	/** If the drill sets the speed itself, the time per unit, in milliseconds. */
	pace?: number;
	/** Creates new tasks for each run. */
	tasks(): DrillTask[] | Promise<DrillTask[]>;
}

/** A drill to open for the deck of other rules than the table's, such as the Lab's. */
type DrillWithRules = { name: string; rules: Rules };

/** A configured drill, and the key under which its best score is stored. */
type ConfiguredDrill = { name: string; drill: Drill; key: string };

/** A question whose answer is a number. */
interface DrillTask {
	/** Cards that the player turns over, one step at a time, before the question. */
	turns?: Node[];
	/** With this the turns deal themselves: first `opening` shows, and then each turn for `interval` milliseconds. */
	dealing?: { opening: Node; interval: number };
	shown: Node[];
	prompt: string;
	answer: number;
	/** The explanation after a wrong answer. `revealed` is shown with it. */
	reason: string;
	revealed?: Node[];
}

/** A run's result. `time` is in milliseconds. This is stored in the browser. */
type DrillScore = { right: number; asked: number; time: number };
