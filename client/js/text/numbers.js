/** @type {(options: Intl.NumberFormatOptions) => (value: number) => string} */
function format(options) {
	const numbers = new Intl.NumberFormat("en", options);
	return (value) => numbers.format(value).replace("-", "−");
}

/** @type {(digits: number, signDisplay?: "exceptZero") => (value: number) => string} */
export const decimals = (digits, signDisplay) =>
	format({ minimumFractionDigits: digits, maximumFractionDigits: digits, signDisplay });

export const amount = format({ maximumFractionDigits: 1 });
export const signed = format({ maximumFractionDigits: 1, signDisplay: "exceptZero" });
export const percent = format({ style: "percent", maximumSignificantDigits: 3 });

/** The name of a Charlie hand of this length: "Six cards". */
export const cardCount = (count = 5) => `${["Five", "Six", "Seven"][count - 5]} cards`;

/** @type {(count: number, noun: string) => string} */
export const plural = (count, noun) => `${amount(count)} ${noun}${count === 1 ? "" : "s"}`;
