// Names for the API's shapes, which `npm run types` generates from its description. Browsers never load this file.
type Schemas = import("../../.tools/api").components["schemas"];

/** The description makes this optional, but the server always sends it. */
type Taught = { taught: string };

type Bonus = Schemas["Bonus"];
type Card = Schemas["Card"];
type Choice = { table?: string; rules?: Partial<Rules> | null };
type ChosenRules = Omit<Schemas["ChosenRules"], "rules"> & { rules: Rules };
type Count = Schemas["Count"];
type Decision = Schemas["Decision"] & Taught & { total: number; soft: boolean };
type Game = Schemas["State"];
type Hand = Schemas["Hand"];
type Odds = Schemas["GameOdds"] & Taught;
type Outlook = Schemas["Outlook"];
type Player = Schemas["Record"];
type Question = Schemas["Question"] & Taught;
type Review = Omit<Schemas["Review"], "worst"> & { worst: Decision[] };
type Room = Schemas["Room"];
type RoomSeat = Schemas["Seat"];
type Round = Schemas["Round"];
type Rules = Schemas["Rules"];
type SideBet = Schemas["PayTable"];
type SignedIn = Schemas["SignIn"];
type Standing = Schemas["Standing"];
type Table = Schemas["Table"];
type Tournament = Schemas["Tournament"];

type Preferences = typeof import("./preferences.js").DEFAULTS;
type Cue = "card" | "shuffle" | "chip" | "bonus" | "win" | "push" | "loss" | "broke" | "turn";
type Problem = import("./api/problem.js").Problem;

type DialogName = keyof typeof import("./dialogs/open.js").DIALOGS;

type NewGameRequest = Choice & Omit<Schemas["NewGame"], keyof Choice>;

/** A seat's game id, or the request for a seat until it is answered. The idempotency key makes it safe to resend. */
type SeatClaim = string | NewGameRequest;

/** What the browser stores for one server. The field names are part of the stored format. */
interface Identity {
	/** Empty for a guest. */
	token: string;
	/** Kept after the token expires, to prefill the sign-in form. */
	name: string;
	/** The id of the player's solo game, which is kept while they are in a room. */
	game: string;
	/** The ids of the guest's solo games, last shown first. A player's games are listed by the server. */
	guestGames: string[];
	/**
	 * By id, the games and seats that the player had as a guest, until each has been claimed. Where the player has chosen
	 * between one of these and their own, the value is the one that they do not want.
	 */
	claims: Record<string, GameToDelete | null>;
	/** A hand that the player left in a room, until they have been told its result. */
	leftHand: LeftHand | null;
	/** The player's seats, by their rooms' ids. */
	rooms: Record<string, SeatClaim>;
	/** The table for the next game. */
	choice: Choice;
	/** The game that was quit, until another is started. */
	ended: Game | null;
	/** The last automatically finished round that the player was notified of. */
	told: string;
	errands: PendingRequest[];
}

type LeftHand = { room: string; round: number; seat: number; ranked: boolean };

/** A game to delete, a seat request to withdraw (`asked`) or, with neither, a token to revoke. */
type PendingRequest = { token: string; game?: GameToDelete; asked?: NewGameRequest };

/** Without a version, the game is deleted even if it has moved on. */
type GameToDelete = { id: string; version?: number };

/** One version of a room as received, with the player's seat unless they are a spectator. */
type RoomSnapshot = { room: Room; game: Game | null; receivedAt: number; skipped?: boolean };

/** Any event. Read only the fields that its type has. */
type GameEvent = Pick<Schemas["Event"], "type"> &
	Required<Omit<Schemas["CardEvent"], "type">> & {
		box: number;
		won: boolean;
		name: string;
		result: string;
		seat?: number;
	};

/** The bets on one box for the next deal. */
type Bet = { bet: number; side_bets: Record<string, number> };

/** A place for chips: the named side bet, or the box's main bet if the name is empty. */
type Spot = { box: number; name: string };

/** A box's bets, with any results shown so far. */
interface Box extends Pick<Game["boxes"][number], "bet" | "insurance"> {
	side_bets: { name: string; bet: number; result?: string | null; known_net?: number | null }[];
}

/** What changes the names of a hand's moves. A `Question` and a `Decision` are each one. */
type Naming = { doubles?: number; free_moves?: string[] };

/** The expected values and recommended moves for a decision. */
type Advice = Pick<Odds, "best" | "ev"> & Taught & Naming & { basic?: string | null; counted?: string | null };

/** The standard by which moves are graded. */
type Grading = { standard: string; count?: string };

/** A game's count in one system, once loaded, and the player's answer to the quiz. */
type CountState = { game: Game; system: string; count?: Count; answer?: { value: number; isTrue: boolean } };

/** A chart cell. The insurance decision has the kind `insurance` and no row. */
type Cell = { kind: string; row: string | null; upcard: string };

/** A hand on the felt, which may be only partly dealt. */
type SceneHand = Pick<Hand, "cards" | "total"> & Partial<Hand>;

/** What is on the felt. */
interface Scene extends Pick<Game, "active_hand" | "active_box"> {
	dealer: SceneHand;
	hands: SceneHand[];
	boxes: Box[];
	remaining: number;
	/** Whether events are being animated. */
	dealing?: boolean;
	/** In a room, the hands at each seat. The player's own are in `hands`. */
	seats?: SceneHand[][];
	/** The seat whose turn it is, or whose move is being animated. */
	turn?: number | null;
	/** In a room, the bet that is placed but not yet dealt. The player may be editing another in `store.bets`. */
	placedBets?: Bet[];
}

interface Routes {
	health(): Promise<Schemas["Health"]>;
	tables(): Promise<Schemas["Tables"]>;
	rules(): Promise<Schemas["RuleFields"]>;
	sideBets(): Promise<{ side_bets: SideBet[] }>;
	cardStyles(): Promise<Schemas["CardStyles"]>;

	create(asked: NewGameRequest, token?: string): Promise<Game>;
	games(query: { limit: number }): Promise<Schemas["GamePage"]>;
	game(id: string): Promise<Game>;
	act(game: Game, action: string, body?: Schemas["Deal" | "PassiveMove"]): Promise<Game>;
	claim(id: string): Promise<Game>;
	quit(game: GameToDelete, token: string): Promise<void>;

	odds(id: string, grading?: Grading): Promise<Odds>;
	decisions(id: string, grading: Grading): Promise<{ decisions: Decision[] }>;
	count(id: string, system: string): Promise<Count>;
	outlook(id: string): Promise<Outlook>;
	analyseShoe(body: Choice & Pick<Schemas["ShoeRequest"], "seen" | "chart">): Promise<Schemas["ShoeOdds"]>;

	signIn(body: Schemas["Credentials"]): Promise<SignedIn>;
	signOut(token: string): Promise<void>;
	player(name: string): Promise<Player>;
	me(): Promise<Player>;
	setPassword(body: Schemas["PasswordChange"]): Promise<void>;
}
