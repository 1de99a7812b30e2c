type AtCount = Schemas["AtCount"];
type CountSystem = Schemas["CountSystem"];
type IndexPlay = Schemas["IndexPlay"];
type Simulation = Schemas["Simulation"];

/** All that a simulation depends on. The bets are in chips. */
interface Experiment {
	table: string;
	rules: Rules;
	system: CountSystem;
	lowest: number;
	highest: number;
	plays: number;
	estimate: string;
	others: number;
	rounds: number;
}

/** Chips from each count up, the lowest count first. Counts below that take its bet. */
type Ramp = { count: number; bet: number }[];

/** What a ramp comes to for a round, in chips. `margin` is twice the standard error of `ev`. */
type Price = { ev: number; sd: number; margin: number; averageBet: number };

/** Bankrolls after so many rounds: the 5th, 25th, 50th, 75th and 95th percentile. */
type Spread = { rounds: number; percentiles: number[] };
