// The Player dialog: the record, signing in and out, and the password.

import { API, api } from "../api/http.js";
import { asProblem, nullOn } from "../api/problem.js";
import { find, findAll, focusTable, set, write } from "../dom.js";
import { noteIfFree, welcome } from "../learning/sign-in.js";
import { changePlayer, confirmPlayerChange, signOut } from "../play/players.js";
import { refreshRecord } from "../play/resume.js";
import { store, subscribe, update } from "../store.js";
import { amount, signed } from "../text/numbers.js";
import { defineDialog, onSubmit } from "./dialog.js";

const BAD_NAME = "A name needs 1 to 32 visible characters, with no slash (/), and cannot be only dots.";
const NO_NEW_PLAYERS = "No one here has that name, and this server takes no new players. Ask its host to add you.";
const LONG_PASSWORD = "That password is too long.";

const field = (/** @type {string} */ id) => find(`#${id}`, HTMLInputElement);

/** Whether the player has agreed to give up their seats, so that retrying the password does not ask again. */
let confirmed = false;

export const { dialog, open } = await defineDialog("player", {
	fill,
	follows: () => store.identity.token,
	styles: ["dialogs/player"],
});

function fill() {
	const { token, name } = store.identity;
	confirmed = false;
	clear();
	for (const details of dialog.querySelectorAll("details")) details.open = !token && details.id === "change-name";
	write("#foreign-api", API.startsWith(`${location.origin}/`) ? "" : `You are signing in at ${API}`);
	draw();
	if (token) return refreshRecord();
	field("name").value = name;
	field("name").select();
	field("name").focus();
}

function leave() {
	dialog.close();
	focusTable();
}

function clear() {
	for (const form of dialog.querySelectorAll("form")) form.reset();
	for (const box of findAll("[data-reveals]", dialog)) box.dispatchEvent(new Event("change"));
	write("#password-set", "");
	askForPassword(null);
}

/** Shows or hides the password field. It is always emptied, so that a password is never reused for another name. @param {"current" | "new" | null} kind */
function askForPassword(kind) {
	find("#password-row").hidden = !kind;
	find("#password-advice").hidden = kind !== "new";
	set(field("password"), { autocomplete: `${kind ?? "current"}-password` });
	field("password").value = "";
	if (kind) field("password").focus();
}

/** Works out why signing in failed, and prepares the form for the next attempt. @type {(name: string, password: string) => Promise<string>} */
async function whyRefused(name, password) {
	askForPassword(null);
	const known = await api.player(name.trim()).catch(nullOn(404));
	if (field("name").value !== name) return "";
	if (known && !known.protected) {
		return `This name has no password. ${password ? "Sign in without one." : "Ask the server’s host to give it one."}`;
	}
	askForPassword(known ? "current" : "new");
	if (!known) return "Every name on this server has a password. Choose one for yours.";
	return password ? "That password is wrong." : "This name has a password. Enter it to sign in.";
}

onSubmit("#sign-in", async () => {
	const name = field("name").value;
	// A browser may autofill the field even while it is hidden.
	const password = find("#password-row").hidden ? "" : field("password").value;
	confirmed ||= await confirmPlayerChange("Change the player?", "Sign In");
	if (!confirmed) return;
	try {
		await noteIfFree(name);
		const next = await api.signIn({ name, password });
		// The player cancelled by closing the dialog while waiting.
		if (!dialog.open) return;
		leave();
		welcome(next, name);
		changePlayer(next);
	} catch (error) {
		const problem = asProblem(error);
		if (problem.status === 401) throw problem.withMessage(await whyRefused(name, password));
		if (problem.status === 403) throw problem.withMessage(NO_NEW_PLAYERS);
		if (problem.status === 422)
			throw problem.withMessage(problem.errors[0]?.field === "name" ? BAD_NAME : LONG_PASSWORD);
		throw problem;
	}
});

onSubmit("#set-password", async () => {
	write("#password-set", "");
	const old_password = store.player?.protected ? field("old-password").value : "";
	try {
		await api.setPassword({ password: field("new-password").value, old_password });
	} catch (error) {
		const problem = asProblem(error);
		if (problem.status === 422) throw problem.withMessage(LONG_PASSWORD);
		// A 401 means a wrong old password only if the token is still valid.
		const player = problem.status === 401 && (await api.me().catch(nullOn(401)));
		if (!player) throw problem;
		update({ player });
		field("old-password").value = "";
		field("old-password").focus();
		throw problem.withMessage(old_password ? "That is not your old password." : "Enter your old password too.");
	}
	clear();
	update({ player: store.player && { ...store.player, protected: true } });
	write("#password-set", "Your password is set.");
});

onSubmit("#sign-out", async () => (await signOut()) && leave());

field("name").addEventListener("input", () => askForPassword(null));
find("#set-password").addEventListener("input", () => write("#password-set", ""));
dialog.addEventListener("close", () => dialog.open || clear());

for (const box of /** @type {HTMLInputElement[]} */ (findAll("[data-reveals]", dialog))) {
	box.addEventListener("change", () =>
		set(field(box.dataset.reveals ?? ""), { type: box.checked ? "text" : "password" }),
	);
}

function draw() {
	const { player, identity } = store;
	dialog.classList.toggle("guest", !identity.token);
	field("username").defaultValue = identity.name;
	write("#record-name", player?.name ?? identity.name);
	write("#record-wins", player ? amount(player.wins) : "–");
	write("#record-losses", player ? amount(player.losses) : "–");
	write("#record-pushes", player ? amount(player.pushes) : "–");
	write("#record-balance", player ? signed(player.balance) : "–");
	write("#password-summary", player?.protected ? "Change your password" : "Set a password");
	find("#old-password-row").hidden = !player?.protected;
}

subscribe(draw);
