// Gives the table storage of its own, which lasts as long as the tab. It then sees neither the visitor's sign-in nor
// another table's game.
import { STORAGE } from "../storage.js";
import { TABLE_KEY } from "./page.js";

Object.assign(STORAGE, { area: () => sessionStorage, prefix: `blackjack table ${TABLE_KEY}` });
