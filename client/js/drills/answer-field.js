// The answer field and its keypad. A phone's keypad has no minus sign and would cover the question.
import { closestTo, find } from "../dom.js";

export const field = () => find("#drill-answer", HTMLInputElement);

/** The number entered, or NaN. A comma separates thousands in "1,000" and decimals in "2,5". */
export function entered() {
	const bare = field().value.replace(/\s|,(?=\d{3})/g, "");
	const text = bare.replace("−", "-").replace(",", ".").replace("½", ".5");
	return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(text) ? Number(text) : Number.NaN;
}

/** @type {(text: string, key: string) => string} */
function typed(text, key) {
	if (key === "erase") return text.slice(0, -1);
	if (key === "sign") return /^[-−]/.test(text) ? text.slice(1) : `−${text.replace("+", "")}`;
	return text + key;
}

export function setUpKeypad() {
	const keypad = find("#drill-keypad");
	// The focus stays in the field, so that keys and the keypad can be mixed.
	keypad.addEventListener("mousedown", (event) => event.preventDefault());
	keypad.addEventListener("click", (event) => {
		const key = closestTo(event, "[value]")?.getAttribute("value");
		if (key) field().value = typed(field().value, key).slice(0, field().maxLength);
	});
}
