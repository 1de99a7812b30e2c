/** One write to a key of a player's storage. */
interface Copy {
	/** Its key on the server. Empty in a copy that an earlier release stored. */
	id: string;
	store: string;
	key: string;
	/** Undefined if the write was a removal. */
	value: unknown;
	/** When it was written, in milliseconds. */
	at: number;
	/** The player's name. Empty for a guest. */
	name: string;
	/** The player's account. There is none for a guest, or while the account of an earlier release's sign-in is unknown. */
	holder?: string;
	/** The ids to remove from the server when this copy is sent. */
	replaces?: string[];
	sent?: boolean;
}

/** A player whose copies are read or sent. A guest has only empty fields, and `account` is empty until it is known. */
type Learner = { token: string; name: string; account: string };
