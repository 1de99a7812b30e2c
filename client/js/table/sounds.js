// Quiet sounds for the table's cues, made of filtered noise and sine waves.
import { store, subscribe } from "../store.js";

const VOLUME = 0.25;
/** In seconds. With quick deals all cues arrive at once, so they are spaced by GAP, and card sounds later than LAG are dropped. */
const GAP = 0.07;
const LAG = 0.25;

/** Browsers allow audio to start only after a click or a key press. @type {AudioContext} */
let audio;
let nextStart = 0;

/** Plays a source with a decaying volume. @type {(source: AudioScheduledSourceNode, output: AudioNode, at: number, length: number, level: number) => void} */
function playDecaying(source, output, at, length, level) {
	const envelope = new GainNode(audio, { gain: 0 });
	envelope.gain.setValueAtTime(0, at);
	envelope.gain.linearRampToValueAtTime(level * VOLUME, at + 0.004);
	envelope.gain.exponentialRampToValueAtTime(0.0001, at + length);
	output.connect(envelope).connect(audio.destination);
	source.start(at);
	source.stop(at + length);
}

/** @type {(at: number, frequency: number, length: number, level: number) => void} */
function noise(at, frequency, length, level) {
	const { sampleRate } = audio;
	const buffer = new AudioBuffer({ sampleRate, length: Math.ceil(sampleRate * length) });
	const samples = buffer.getChannelData(0);
	samples.set(samples.map(() => Math.random() * 2 - 1));
	const source = new AudioBufferSourceNode(audio, { buffer });
	playDecaying(source, source.connect(new BiquadFilterNode(audio, { type: "bandpass", frequency })), at, length, level);
}

/** @type {(at: number, frequency: number, length: number, level: number) => void} */
function tone(at, frequency, length, level) {
	const source = new OscillatorNode(audio, { frequency });
	playDecaying(source, source, at, length, level);
}

/** @param {number[]} notes in hertz */
const tune = (notes) => (/** @type {number} */ at) => {
	for (const [index, note] of notes.entries()) tone(at + index * 0.11, note, 0.6, 0.3);
};

/** @type {Record<Cue, (at: number) => void>} */
const SOUNDS = {
	card: (at) => noise(at, 2200 + Math.random() * 600, 0.14, 0.8),
	shuffle(at) {
		for (let card = 0; card < 14; card++) noise(at + card * 0.03, 1800 + card * 90, 0.06, 0.5);
	},
	chip(at) {
		for (const bounce of [0, 0.045]) {
			noise(at + bounce, 5200, 0.03, 0.5);
			tone(at + bounce, 2900 + Math.random() * 300, 0.05, 0.2);
		}
	},
	bonus: tune([1047, 1319]),
	win: tune([523, 659, 784]),
	push: tune([440, 440]),
	loss: tune([330, 262]),
	turn: tune([784, 1047]),
	broke: tune([330, 294, 262, 196]),
};

/** @param {Cue} cue */
function play(cue) {
	if (!store.preferences.sound || (document.hidden && cue !== "turn")) return;
	audio ??= new AudioContext();
	audio.resume();
	const at = Math.max(audio.currentTime, nextStart);
	if (cue === "card" && at > audio.currentTime + LAG) return;
	nextStart = at + GAP;
	SOUNDS[cue](at);
}

addEventListener("cue", (event) => play(/** @type {CustomEvent<Cue>} */ (event).detail));

let wasOn = false;

// Play a sample when the player turns sound on.
subscribe(() => {
	if (store.preferences.sound && !wasOn && navigator.userActivation.isActive) play("chip");
	wasOn = store.preferences.sound;
});
