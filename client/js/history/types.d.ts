type Progress = Schemas["Progress"];
type DayPlayed = Progress["days"][number];
type CellPlayed = Progress["cells"][number];

interface OnDemand {
	"history/calendar": typeof import("./calendar.js");
	"history/fit": typeof import("./fit.js");
	"history/progress-plot": typeof import("./progress-plot.js");
	"history/progress": typeof import("./progress.js");
	"history/review": typeof import("./review.js");
	"history/rounds": typeof import("./rounds.js");
	"history/routes": typeof import("./routes.js");
	"history/rows": typeof import("./rows.js");
	"history/totals-plot": typeof import("./totals-plot.js");
	"history/weakest": typeof import("./weakest.js");
	"history/words": typeof import("./words.js");
}

/** Which rounds are meant, and how they are graded: those of a game, or without one the player's. */
type Scope = { game?: string; query: Grading & { since_new?: boolean; custom?: boolean } };

/** What some play came to. */
type Tally = Omit<DayPlayed, "date">;

/** Days, weeks or months, with none left out, and what was played in each. */
type Calendar = { unit: "day" | "week" | "month"; spans: (Tally & { start: Date })[] };
