// Names for the API's shapes, which `npm run types` generates from its description. Browsers never load this file.
type Schemas = import("../../.tools/api").components["schemas"];

type Card = Schemas["Card"];
type Choice = { table?: string; rules?: Partial<Rules> | null };
type Count = Schemas["Count"];
type Decision = Schemas["Decision"];
type Game = Schemas["State"];
type Hand = Schemas["Hand"];
type Odds = Schemas["GameOdds"];
type Outlook = Schemas["Outlook"];
type Player = Schemas["Record"];
type Question = Schemas["Question"];
type Review = Schemas["Review"];
type Room = Schemas["Room"];
type RoomSeat = Schemas["Seat"];
type Round = Schemas["Round"];
type Rules = Schemas["Rules"];
type SideBet = Schemas["PayTable"];
type SignedIn = Schemas["SignIn"];
type Table = Schemas["Table"];

type Preferences = typeof import("./preferences.js").DEFAULTS;
type Cue = "card" | "shuffle" | "chip" | "bonus" | "win" | "push" | "loss" | "broke" | "turn";
type Problem = import("./api/problem.js").Problem;

type DialogName = keyof typeof import("./dialogs/open.js").DIALOGS;

type Asking = Choice & Pick<Schemas["NewGame"], "bankroll" | "room" | "seat" | "idempotency_key">;

/** The id of a seat's game, or the request for one until that is answered. Its key makes it safe to send again. */
type Claim = string | Asking;

/** What a browser remembers of a server. */
interface Identity {
	/** Empty for a guest. */
	token: string;
	/** It outlasts a token that has expired, to be offered again. */
	name: string;
	/** The id of the player's own game, which waits while they are in a room. */
	game: string;
	/** The player's seats, by their rooms' ids. */
	rooms: Record<string, Claim>;
	/** The table for the next game. */
	choice: Choice;
	/** The game that was quit, until another is started. */
	ended: Game | null;
	/** The last round that the player was told had been played out for them. */
	told: string;
	errands: Errand[];
}

/** A game to delete, a request for a seat to take back, or with neither a token to end. */
type Errand = { token: string; game?: Leaving; asked?: Asking };

/** Without a version, a game is left whatever has happened in it. */
type Leaving = { id: string; version?: number };

/** A version of a room as it came, with the seat's own state unless the player only watches. */
type Sight = { room: Room; game: Game | null; came: number };

/** An event, read only for the fields that its type has. */
type GameEvent = Pick<Schemas["Event"], "type"> &
	Required<Omit<Schemas["CardEvent"], "type">> & {
		box: number;
		won: boolean;
		name: string;
		result: string;
		seat?: number;
	};

/** What is to be staked on a box. */
type Bet = { bet: number; side_bets: Record<string, number> };

/** A place for chips: a side bet of that name, or with no name the box's own bet. */
type Spot = { box: number; name: string };

/** A box's stakes, as far as they have been decided. */
interface Box extends Pick<Game["boxes"][number], "bet" | "insurance"> {
	side_bets: { name: string; bet: number; result: string | null }[];
}

/** The values of the moves at a decision. */
type Advice = Pick<Odds, "best" | "ev" | "taught"> & { basic?: string | null; counted?: string | null };

/** What moves are judged by. */
type Grading = { standard: string; count?: string };

/** A game's count in a system, once it has come, and what the player has answered to the quiz. */
type Counting = { game: Game; system: string; count?: Count; answer?: { value: number; isTrue: boolean } };

/** A cell of the chart, or with the kind `insurance` and no row, that decision. */
type Cell = { kind: string; row: string | null; upcard: string };

/** A hand as far as it has been dealt. */
type Lying = Pick<Hand, "cards" | "total"> & Partial<Hand>;

/** What lies on the felt. */
interface Scene extends Pick<Game, "active_hand" | "active_box"> {
	dealer: Lying;
	hands: Lying[];
	boxes: Box[];
	remaining: number;
	/** It is on its way to the next game state. */
	dealing?: boolean;
	/** In a room, the hands at each seat. One's own are in `hands`. */
	seats?: Lying[][];
	/** The seat that is asked, or whose move is being shown. */
	turn?: number | null;
}

interface Routes {
	health(): Promise<Schemas["Health"]>;
	tables(): Promise<Schemas["Tables"]>;
	rules(): Promise<Schemas["RuleFields"]>;
	sideBets(): Promise<{ side_bets: SideBet[] }>;
	cardStyles(): Promise<Schemas["CardStyles"]>;

	create(asked: Asking, token?: string): Promise<Game>;
	games(query: { limit: number }): Promise<Schemas["GamePage"]>;
	game(id: string): Promise<Game>;
	act(game: Game, action: string, body?: Schemas["Deal" | "PassiveMove"]): Promise<Game>;
	quit(game: Leaving, token: string): Promise<void>;

	odds(id: string, grading?: Grading): Promise<Odds>;
	decisions(id: string, grading: Grading): Promise<Schemas["RoundReview"]>;
	count(id: string, system: string): Promise<Count>;
	outlook(id: string): Promise<Outlook>;
	analyseShoe(body: Choice & Pick<Schemas["ShoeRequest"], "seen">): Promise<Schemas["ShoeOdds"]>;

	signIn(body: Schemas["Credentials"]): Promise<SignedIn>;
	signOut(token: string): Promise<void>;
	player(name: string): Promise<Player>;
	me(): Promise<Player>;
	setPassword(body: Schemas["PasswordChange"]): Promise<void>;
}
