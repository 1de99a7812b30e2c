// The pay table of the bonuses on 21.
import { request } from "../api/http.js";

/** Empty until a table with bonuses has loaded them. @type {Bonus[]} */
export let bonuses = [];

export async function loadBonuses() {
	if (!bonuses.length) ({ bonuses } = await request("GET", "bonuses"));
}

/** The bonus that a hand was paid, if any. @param {SceneHand} hand */
export const bonusOf = (hand) => bonuses.find(({ name }) => name === hand.bonus);
