type Progress = Schemas["Progress"];
type DayPlayed = Progress["days"][number];
type CellPlayed = Progress["cells"][number];

/** Which rounds to show and how to grade them: one game's, or all the player's if `game` is absent. */
type Scope = { game?: string; query: Grading & { since_new?: boolean; custom?: boolean } };

/** Totals for a period of play. */
type Totals = Omit<DayPlayed, "date">;

/** Consecutive days, weeks or months, with the totals for each. */
type Calendar = { unit: "day" | "week" | "month"; spans: (Totals & { start: Date })[] };
