interface OnDemand {
	"practice/memory": typeof import("./memory.js");
}

/** A question as Practice asks it. */
interface Exercise extends Question {
	/** What its answer is remembered under. Empty where it tells nothing of the chart. */
	topic: string;
}

/** A topic's Leitner box, and when it was put there. */
type Place = { box: number; seen: number };

/** The hands in `missed` have not been put right yet. The latest is first. */
type Memory = { topics: Record<string, Place>; missed: Exercise[] };
