type Progress = Schemas["Progress"];
type DayPlayed = Progress["days"][number];
type CellPlayed = Progress["cells"][number];

/** Which rounds are meant, and how they are graded: those of a game, or without one the player's. */
type Scope = { game?: string; query: Grading & { since_new?: boolean; custom?: boolean } };

/** What some play came to. */
type Tally = Omit<DayPlayed, "date">;

/** Days, weeks or months, with none left out, and what was played in each. */
type Calendar = { unit: "day" | "week" | "month"; spans: (Tally & { start: Date })[] };
