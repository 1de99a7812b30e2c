/** A question as Practice asks it. */
interface Exercise extends Question {
	/** The kind of hand that it was asked as. */
	kind: string;
	/** What its answer is remembered under. Empty where it tells nothing of the chart. */
	topic: string;
	/** The standard that `taught` is for. */
	standard?: string;
	/** It comes again because it was missed. */
	missed?: boolean;
}

/** Where the player practises, and the count that they keep. */
type Setting = { game: Game; system: CountSystem; cells: Cell[] };

/** A source of exercises, which keeps the score. */
interface Lesson {
	/** What comes after those that are `held` already. With none held, none means that the lesson is over. */
	more(held: Exercise[]): Promise<Exercise[]>;
	note(exercise: Exercise, right: boolean): void;
	score(): string;
	/** What to say when it is over, and how to start it again if it can be. */
	ending(): { words: string; again?: () => void };
}

/** A topic's Leitner box, and when it was put there. */
type Place = { box: number; seen: number };

/** The hands in `missed` have not been put right yet. The latest is first. */
type Memory = { topics: Record<string, Place>; missed: Exercise[] };
