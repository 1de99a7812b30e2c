// The Player dialog: the record, signing in and out, and the password.

import { API } from "../api/address.js";
import { asProblem, tolerate } from "../api/problem.js";
import { api } from "../api/routes.js";
import { find, findAll, set, write } from "../dom.js";
import { latest } from "../play/leaving.js";
import { changePlayer, mayChangePlayer, signOut } from "../play/players.js";
import { refreshRecord } from "../play/resume.js";
import { now, update, watch } from "../store.js";
import { focusTable } from "../window/focus.js";
import { amount, signed } from "../words/numbers.js";
import { defineDialog, onSubmit } from "./dialog.js";

const BAD_NAME = "A name has 1 to 32 characters that can be seen, with no slash (/), and is not dots alone.";
const CLOSED = "No one here has that name, and this server takes no new players. Ask its host to add you.";
const LONG_PASSWORD = "That password is too long.";

const field = (/** @type {string} */ id) => find(`#${id}`, HTMLInputElement);

/** The round that the player has agreed to leave: a second try at the password does not ask again. */
let agreed = "";

export const { dialog, open } = await defineDialog("player", {
	fill,
	follows: () => now.identity.token,
	styles: ["dialogs/player"],
});

function fill() {
	const { token, name } = now.identity;
	agreed = "";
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

/** A password is for one name and one try, so the field always starts empty. @param {"current" | "new" | null} kind */
function askForPassword(kind) {
	find("#password-row").hidden = !kind;
	find("#password-advice").hidden = kind !== "new";
	set(field("password"), { autocomplete: `${kind ?? "current"}-password` });
	field("password").value = "";
	if (kind) field("password").focus();
}

/** Finds out why a name was not let in, and sets the form up for the next try. @type {(name: string, password: string) => Promise<string>} */
async function whyRefused(name, password) {
	askForPassword(null);
	const known = await api.player(name.trim()).catch(tolerate(404));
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
	// A browser may fill in a field that is out of sight.
	const password = find("#password-row").hidden ? "" : field("password").value;
	const game = await latest();
	const round = `${game?.id} ${game?.version}`;
	if (agreed !== round && !(await mayChangePlayer("Change the player?", "Sign In", game))) return;
	agreed = round;
	try {
		const next = await api.signIn({ name, password });
		// Closing the dialog while the server was slow has called it off.
		if (!dialog.open) return;
		leave();
		changePlayer(next);
	} catch (error) {
		const problem = asProblem(error);
		if (problem.status === 401) throw problem.saying(await whyRefused(name, password));
		if (problem.status === 403) throw problem.saying(CLOSED);
		if (problem.status === 422) throw problem.saying(problem.errors[0]?.field === "name" ? BAD_NAME : LONG_PASSWORD);
		throw problem;
	}
});

onSubmit("#set-password", async () => {
	write("#password-set", "");
	const old_password = now.player?.protected ? field("old-password").value : "";
	try {
		await api.setPassword({ password: field("new-password").value, old_password });
	} catch (error) {
		const problem = asProblem(error);
		if (problem.status === 422) throw problem.saying(LONG_PASSWORD);
		// A 401 is for the old password only if the token is still good.
		const player = problem.status === 401 && (await api.me().catch(tolerate(401)));
		if (!player) throw problem;
		update({ player });
		field("old-password").value = "";
		field("old-password").focus();
		throw problem.saying(old_password ? "That is not your old password." : "Enter your old password too.");
	}
	clear();
	update({ player: now.player && { ...now.player, protected: true } });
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
	const { player, identity } = now;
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

watch(draw);
