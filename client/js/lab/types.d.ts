type AtCount = Schemas["AtCount"];
/** A system as it works with one kind of deck. */
type CountSystem = Schemas["CountSystem"] & { spanish: boolean };
type Counting = Omit<Schemas["CountSystems"], "counts"> & { counts: CountSystem[] };
type IndexPlay = Schemas["IndexPlay"];
type Simulation = Schemas["Simulation"];

/** A simulation's inputs. The bets are in chips. */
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

/** What the form holds. `values` has the text of each field, valid or not. */
type LabForm = { table: string; rules: Rules; values: Record<string, string> };

/** A run's results so far. `counts` are those with a field for a bet, and are fixed so that the fields do not move. */
type LabRun = { simulation: Simulation; experiment: Experiment; counts: number[] };

/** A ramp that the player has kept, with the title of its game. `at` is when it was kept or deleted. */
type KeptRamp = { game: string; ramp: Ramp; at: number; deleted: boolean };

/** The bet in chips from each count upwards, lowest count first. Lower counts use the first bet. */
type Ramp = { count: number; bet: number }[];

/** A ramp's results per round, in chips. `margin` is twice the standard error of `ev`. */
type Price = { ev: number; sd: number; margin: number; averageBet: number };

/** The 5th, 25th, 50th, 75th and 95th percentiles of the bankroll after `rounds` rounds. */
type Spread = { rounds: number; percentiles: number[] };
