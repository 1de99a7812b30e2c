/** How many answers were right, how many were given, and their total time in milliseconds. */
type Tally = { right: number; asked: number; time: number };

/** A stored trend. Each key is a local date and the id of the one browser that adds to it: "2026-03-14 k2x9fq". */
type StoredTrend = Record<string, [right: number, asked: number, time: number]>;

/** One day's answers, from every device. */
type TrendDay = Tally & { date: string };

/** What one of a trend's plots shows. */
interface Measure {
	title: string;
	/** The heading of its column in the table. */
	column: string;
	of(tally: Tally): number;
	format(value: number): string;
	/** The ends of an axis that holds these values. */
	range(values: number[]): [low: number, high: number];
}
