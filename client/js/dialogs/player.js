import { API, seat } from "../api/address.js";
import { asProblem } from "../api/http.js";
import { api } from "../api/routes.js";
import { find, write } from "../dom.js";
import { changePlayer } from "../play/actions.js";
import { refreshRecord } from "../play/session.js";
import { now, watch } from "../store.js";
import { amount, signed } from "../words/numbers.js";
import { mayLeave } from "./confirm.js";
import { defineDialog, onSubmit } from "./dialog.js";

const field = (/** @type {string} */ id) => find(`#${id}`, HTMLInputElement);

/** To leave the round: a second try at the password does not ask again. */
let agreed = false;

const dialog = await defineDialog("player", () => {
	agreed = false;
	for (const form of dialog.querySelectorAll("form")) form.reset();
	for (const details of dialog.querySelectorAll("details")) details.open = !now.player && details.id === "change-name";
	write("#password-set", "");
	write("#foreign-api", API.startsWith(`${location.origin}/`) ? "" : `You are signing in at ${API}`);
	find("#password-row").hidden = true;
	if (now.player) return refreshRecord();
	field("name").value = seat().name;
	field("name").select();
	field("name").focus();
});

onSubmit("#sign-in", async () => {
	const password = field("password").value;
	agreed ||= await mayLeave("Change the player?", "Sign In");
	if (!agreed) return;
	try {
		changePlayer(await api.signIn({ name: field("name").value, password }));
		dialog.close();
	} catch (error) {
		if (asProblem(error).status === 401) {
			find("#password-row").hidden = false;
			field("password").focus();
		}
		throw error;
	}
});

onSubmit("#set-password", async (form) => {
	write("#password-set", "");
	await api.setPassword({ password: field("new-password").value, old_password: field("old-password").value });
	form.reset();
	await refreshRecord();
	write("#password-set", "Your password is set.");
});

onSubmit("#sign-out", async () => {
	if (!(await mayLeave("Sign out?", "Sign Out"))) return;
	changePlayer();
	dialog.close();
});

dialog.addEventListener("close", () => {
	for (const id of ["password", "old-password", "new-password"]) field(id).value = "";
});

watch(() => {
	const { player } = now;
	dialog.classList.toggle("guest", !player);
	if (!player) return;
	field("username").defaultValue = player.name;
	write("#record-name", player.name);
	write("#record-wins", amount(player.wins));
	write("#record-losses", amount(player.losses));
	write("#record-pushes", amount(player.pushes));
	write("#record-balance", signed(player.balance));
	write("#password-summary", player.protected ? "Change your password" : "Set a password");
	find("#old-password-row").hidden = !player.protected;
});
