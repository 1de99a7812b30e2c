/** What the dialog's controls are set to. */
interface DrillOptions {
	system: CountSystem;
	/** How many cards are turned at once. */
	together: number;
	decks: number;
	/** The decks left must be judged from the tray. */
	judged: boolean;
}

interface Drill {
	/** Runs with the same key are compared for the best. */
	key: unknown[];
	about: string;
	/** What to look at before the start. */
	aid: Node[];
	/** A fresh set for each run. */
	tasks(): DrillTask[] | Promise<DrillTask[]>;
}

/** A drill as it is set up, and the key that its best is kept under. */
type DrillOffer = { name: string; drill: Drill; key: string };

/** A question whose answer is a number. */
interface DrillTask {
	/** What the player turns over, one at a time, before being asked. */
	turns?: Node[];
	shown: Node[];
	prompt: string;
	answer: number;
	/** What is said after a miss, and what is then shown. */
	reason: string;
	revealed?: Node[];
}

/** How a run went. Its `time` is in milliseconds. */
type DrillScore = { right: number; asked: number; time: number };
