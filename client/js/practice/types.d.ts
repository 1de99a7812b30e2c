type Chances = Schemas["Chances"];

/** A question, with what Practice needs to track it. */
interface Exercise extends Omit<Question, "accepted"> {
	accepted: string[];
	/** The kind of lesson that it belongs to. */
	kind: string;
	/** The key under which the answer is recorded. Empty if it does not count towards the chart. */
	topic: string;
	/** The standard that `taught` is for. */
	standard?: string;
	/** Whether it is being repeated after a wrong answer. */
	missed?: boolean;
}

/** The game, the counting system and the chart's cells that a lesson uses, and whether the chart has several sheets. */
type LessonContext = { game: Game; system: CountSystem; cells: Cell[]; exceptions: boolean };

/** A source of exercises. */
interface Lesson {
	/** Fetches exercises to follow those already `queued`. If both lists are empty, the lesson is over. */
	more(queued: Exercise[]): Promise<Exercise[]>;
	record(exercise: Exercise, right: boolean): void;
	/** Only a lesson that can be finished has this: how much of it is done. Its first `more` gives every exercise. */
	score?(): string;
	/** The closing message, and a function to restart the lesson if that is possible. */
	ending(): { message: string; again?: () => void };
}

type Answer = { exercise: Exercise; move: string; right: boolean; reason: string };

/** A lesson in progress. It is asked in sessions of a few hands. */
interface Sitting {
	lesson: Lesson;
	system: CountSystem;
	rules: Rules;
	/** The hand on the screen, and those that follow it. */
	asked?: Exercise;
	queue: Exercise[];
	answered?: boolean;
	/** The answers of the current session. */
	answers: Answer[];
	/** Whether the lesson has no more hands. */
	exhausted?: boolean;
}

/** A topic's Leitner box, and when it was put there. */
type TopicState = { box: number; seen: number };

/** `missed` holds the hands not yet corrected, newest first. */
type Memory = { topics: Record<string, TopicState>; missed: Exercise[] };
