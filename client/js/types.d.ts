// Names for the API's shapes, which `npm run types` generates from its description. Browsers never load this file.
type Schemas = import("../../.tools/api").components["schemas"];

type Card = Schemas["Card"];
type Choice = { table?: string; rules?: Schemas["NewGame"]["rules"] };
type Count = Schemas["Count"];
type Decision = Schemas["Decision"];
type Game = Schemas["State"];
type Hand = Schemas["Hand"];
type Odds = Schemas["GameOdds"];
type Player = Schemas["Record"];
type Question = Schemas["Question"];
type Review = Schemas["Review"];
type Round = Schemas["Round"];
type Rules = Schemas["Rules"];
type SignedIn = Schemas["SignIn"];
type Table = Schemas["Table"];

/** An event, read only for the fields that its type has. */
type GameEvent = Pick<Schemas["Event"], "type"> & Required<Omit<Schemas["CardEvent"], "type">>;

/** The values of the moves at a decision. */
type Advice = Pick<Odds, "best" | "ev">;

/** A hand as far as it has been dealt. */
type Lying = Pick<Hand, "cards" | "total"> & Partial<Hand>;

/** What lies on the felt. */
interface Scene extends Pick<Game, "active_hand" | "insurance"> {
	dealer: Lying;
	hands: Lying[];
	remaining: number;
	/** It is on its way to the next game state. */
	dealing?: boolean;
	/** The wager shows the next bet, though the last round's cards are still there. */
	proposing?: boolean;
}

/** Where a game's id may be undefined, the signed-in player's ranked rounds are meant. */
interface Routes {
	health(): Promise<Schemas["Health"]>;
	tables(): Promise<Schemas["Tables"]>;
	rules(): Promise<Schemas["RuleFields"]>;
	cardStyles(): Promise<Schemas["CardStyles"]>;

	create(choice: Choice): Promise<Game>;
	game(id: string): Promise<Game>;
	act(game: Game, action: string, body?: Schemas["Deal"]): Promise<Game>;
	quit(id: string, token?: string): Promise<void>;

	odds(id: string): Promise<Odds>;
	analyseHand(body: Choice & Pick<Schemas["HandQuestion"], "hand" | "upcard">): Promise<Schemas["Odds"]>;
	analyseShoe(body: Choice & Pick<Schemas["ShoeQuestion"], "seen">): Promise<Schemas["ShoeOdds"]>;

	signIn(body: Schemas["Credentials"]): Promise<SignedIn>;
	signOut(token: string): Promise<void>;
	me(): Promise<Player>;
	setPassword(body: Schemas["PasswordChange"]): Promise<void>;
	highScores(query: { table: string; sort: string; limit: number; offset: number }): Promise<Schemas["HighScores"]>;

	rounds(id: string | undefined, query: { limit: number; before?: string | null }): Promise<Schemas["RoundPage"]>;
	roundsFile(): Promise<Blob>;
	review(id: string | undefined): Promise<Review>;
	roundReview(id: string | undefined, round: Round): Promise<Schemas["RoundReview"]>;
	count(id: string): Promise<Count>;
	practice(query: { table: string; kind: string; limit: number }): Promise<Schemas["Practice"]>;
}
