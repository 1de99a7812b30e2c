type AtCount = Schemas["AtCount"];
/** A system as it works with one kind of deck. */
type CountSystem = Schemas["CountSystem"] & { spanish: boolean };
type Counting = Omit<Schemas["CountSystems"], "counts"> & { counts: CountSystem[] };
type IndexPlay = Schemas["IndexPlay"];
type ListedGame = Schemas["ListedGame"];
type LineProblem = Schemas["LineProblem"];
type Plan = Required<Schemas["Plan"]> & { count: Schemas["CountSystem"] };

/** The text of each of the form's fields, valid or not. */
type LabValues = Record<string, string>;
type LabGame = { table: string; rules: Rules; title: string; listedName: string };
type LabForm = LabGame & { values: LabValues };

/** What a plan was made for. The bets are in chips. */
interface Experiment {
	table: string;
	rules: Rules;
	title: string;
	/** `rules`, with the limits that the bets must keep to. */
	tableRules: Rules;
	system: CountSystem;
	lowest: number;
	highest: number;
	/** The choice of index plays. Empty for none. */
	plays: string;
	estimate: string;
	others: number;
	/** The other choices that change the suggested bets, if any were made. */
	options?: string;
	rounds: number;
	values: LabValues;
}

/** A run's results so far. `counts` are the common ones, and are fixed so that the fields for the bets do not move. */
type LabRun = { plan: Plan; experiment: Experiment; counts: number[] };

/** A ramp that the player has kept, with the title of its game. `at` is when it was kept or deleted. */
type KeptRamp = { game: string; ramp: Ramp; at: number; deleted: boolean };

/** The bet in chips on each box from each count upwards, lowest count first. Lower counts use the first bet. */
type Ramp = { count: number; bet: number }[];

/** A ramp's results per round, in chips. `margin` is twice the standard error of `ev`, and `pace` is rounds an hour. */
type Price = { ev: number; sd: number; margin: number; averageBet: number; sharePlayed: number; pace: number };

/** The 5th, 25th, 50th, 75th and 95th percentiles of the bankroll after `rounds` rounds. */
type Spread = { rounds: number; percentiles: number[] };

type Verdict = { tone: "good" | "unsure" | "bad"; title: string; text: string };

/** What a list keeps of a game's plan. Whole plans for 500 games would not fit in the browser's storage. */
type GameResult = Pick<Plan, "verdict" | "seed" | "bankroll"> & { price: Price; lowest: number; highest: number };

/** A list of games, as it was last run. A game's outcome is its result, or why the server refused it. */
interface GameList {
	text: string;
	games: ListedGame[];
	problems: LineProblem[];
	/** The player's part of each request, as JSON. */
	settings: string;
	/** By the game's part of the request, so that a row keeps its result when other rows are edited. */
	outcomes: Record<string, GameResult | string>;
}
