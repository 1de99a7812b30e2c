// The guide's steps in order, and the goals that complete them.
import { store } from "../store.js";
import { amount } from "../text/numbers.js";
import { isOffered } from "../window/commands.js";

const FIRST_HANDS = 10;
const HANDS_OF_A_KIND = 30;
const ACCURACY = { decisions: 100, percent: 95 };

/** @type {(have: number, need: number, unit: string) => {met: boolean, note: string}} */
const progressTowards = (have, need, unit) => ({
	met: have >= need,
	note: `${Math.min(have, need)} of ${need} ${unit}`,
});

export const isAtCasino = () => !!store.game?.rules.betting;

/** @type {Task} */
const SIT = {
	label: "Sit at a casino table",
	sitsAt: "vegas-strip",
	opens: ["preferences", "rules"],
	goal: () => ({ met: isAtCasino() }),
};
/** For the later steps, which a player may reach by skipping, or after going back to the classic table. @type {Task} */
const SIT_AGAIN = { ...SIT, offered: () => !isAtCasino() };

/** @type {(label: string, kind: string) => Task} */
const practice = (label, kind) => ({
	label,
	opens: ["practice", kind],
	needsCasino: true,
	goal: ({ known }) =>
		progressTowards(
			known.filter((topic) => topic.startsWith(kind) && !topic.includes("/")).length,
			HANDS_OF_A_KIND,
			"known",
		),
});

/** @type {(label: string, drill: string) => Task} */
const drill = (label, drill) => ({
	label,
	opens: ["drills", drill],
	goal: ({ isPassed }) => ({ met: isPassed(drill) }),
});

/** @param {GuideProgress} progress */
function accuracyGoal({ play }) {
	if (!play) return { met: false };
	const { decisions, mistakes } = play;
	const percent = Math.floor((100 * (decisions - mistakes)) / decisions);
	return {
		met: decisions >= ACCURACY.decisions && percent >= ACCURACY.percent,
		note: decisions ? `${percent}% of ${amount(decisions)} so far` : "",
	};
}

/** @param {GuideProgress} progress */
function indexPlaysGoal({ known, indexPlays }) {
	if (!indexPlays) return { met: false };
	return progressTowards(indexPlays.topics.filter((topic) => known.includes(topic)).length, indexPlays.total, "known");
}

/** @type {Step[]} */
export const STEPS = [
	{
		id: "rules",
		title: "Learn the game",
		why: "Get closer to 21 than the dealer, without going over. Start at a casino table, since the classic one has other rules and other best moves.",
		tasks: [
			{ ...SIT, optional: true },
			{
				label: "Read how to play",
				opens: ["contents"],
				goal: ({ visited, hands }) => ({ met: visited.includes("contents") || hands >= FIRST_HANDS }),
			},
			{ label: "Enter a name, to keep your progress", opens: ["player"], offered: () => !store.identity.token },
			{ label: "Play a few hands", goal: ({ hands }) => progressTowards(hands, FIRST_HANDS, "played") },
		],
	},
	{
		id: "chart",
		title: "Meet basic strategy",
		why: "Every hand has a best move, and they all fit on one chart. It depends on the rules, so learn it at a casino table.",
		tasks: [
			SIT_AGAIN,
			{
				label: "Look over the chart",
				opens: ["chart"],
				needsCasino: true,
				goal: ({ visited, known }) => ({ met: visited.includes("chart") || known.length > 0 }),
			},
		],
	},
	{
		id: "practice",
		title: "Practise the chart",
		why: "A few minutes a day is enough. Nothing is at stake, and the hands that you miss come back sooner.",
		tasks: [
			SIT_AGAIN,
			practice("Hard totals", "hard"),
			practice("Soft totals", "soft"),
			{ ...practice("Pairs", "pairs"), offered: () => isOffered("split") },
		],
	},
	{
		id: "play",
		title: "Play without the chart",
		why: "Now do it at the table. Judge yourself by your decisions: over an evening, the chips are mostly luck.",
		tasks: [
			{ ...SIT_AGAIN, optional: true },
			{ label: `Get ${ACCURACY.percent}% of ${ACCURACY.decisions} decisions right`, goal: accuracyGoal },
			{ label: "Be warned after a mistake", opens: ["preferences"], offered: () => !store.preferences.warn },
			{ label: "Go over your mistakes", opens: ["history"] },
			{ label: "Follow your progress", opens: ["history", "progress"] },
		],
	},
	{
		id: "count",
		title: "Count cards",
		why: "Tens and aces favour you. A count tells when many are left, so that you can bet more. Pass each drill with nine in ten right.",
		tasks: [
			drill("Count down a deck", "deck"),
			{ label: "Count at a dealer’s pace", opens: ["drills", "speed"] },
			drill("Judge the discard tray", "tray"),
			drill("Find the true count", "true"),
			drill("Choose the bet", "bet"),
		],
	},
	{
		id: "indices",
		title: "Add the index plays",
		why: "At some counts, the best move is not the chart’s. A short list of such plays gives most of the gain.",
		tasks: [
			SIT_AGAIN,
			{
				label: "Be coached in counting",
				opens: ["preferences", "standard"],
				offered: () => store.preferences.standard !== "counting",
			},
			{
				label: "Practise the index plays",
				opens: ["practice", "indices"],
				needsCasino: true,
				goal: indexPlaysGoal,
			},
		],
	},
	{
		id: "lab",
		title: "Test a game in the Lab",
		why: "Can your count beat a game, with which bets, and at what risk? The Lab plays millions of rounds to find out.",
		tasks: [{ label: "Open the Lab", opens: ["lab"], goal: ({ visited }) => ({ met: visited.includes("lab") }) }],
	},
];

/** The step's tasks that apply to this table and these preferences. @param {Step} step */
export const tasksOf = ({ tasks }) => tasks.filter(({ offered }) => offered?.() ?? true);

/** @type {(step: Step, progress: GuideProgress) => boolean} */
export const isComplete = (step, progress) =>
	tasksOf(step).every(({ goal, optional }) => optional || !goal || goal(progress).met);
