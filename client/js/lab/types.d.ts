type AtCount = Schemas["AtCount"];
type CountSystem = Schemas["CountSystem"];
type IndexPlay = Schemas["IndexPlay"];
type Simulation = Schemas["Simulation"];

interface OnDemand {
	"lab/card": typeof import("./card.js");
	"lab/choices": typeof import("./choices.js");
	"lab/kept": typeof import("./kept.js");
	"lab/plots": typeof import("./plots.js");
	"lab/pricing": typeof import("./pricing.js");
	"lab/ramp": typeof import("./ramp.js");
	"lab/results": typeof import("./results.js");
	"lab/ruin": typeof import("./ruin.js");
	"lab/simulate": typeof import("./simulate.js");
	"lab/systems": typeof import("./systems.js");
	"lab/words": typeof import("./words.js");
}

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
