// Quiet sounds for the table's cues, made of filtered noise and sine waves.
import { now, watch } from "../store.js";

const VOLUME = 0.25;
/** In seconds. A quick deal's cues come all at once: they are spread by GAP, and those that would lag are left out. */
const GAP = 0.07;
const LAG = 0.25;

/** A browser lets it start only after a click or a key. @type {AudioContext} */
let audio;
let free = 0;

/** Plays a source that dies away. @type {(source: AudioScheduledSourceNode, output: AudioNode, at: number, length: number, level: number) => void} */
function strike(source, output, at, length, level) {
	const envelope = new GainNode(audio, { gain: 0 });
	envelope.gain.setValueAtTime(0, at);
	envelope.gain.linearRampToValueAtTime(level * VOLUME, at + 0.004);
	envelope.gain.exponentialRampToValueAtTime(0.0001, at + length);
	output.connect(envelope).connect(audio.destination);
	source.start(at);
	source.stop(at + length);
}

/** @type {(at: number, frequency: number, length: number, level: number) => void} */
function rustle(at, frequency, length, level) {
	const { sampleRate } = audio;
	const buffer = new AudioBuffer({ sampleRate, length: Math.ceil(sampleRate * length) });
	const samples = buffer.getChannelData(0);
	samples.set(samples.map(() => Math.random() * 2 - 1));
	const source = new AudioBufferSourceNode(audio, { buffer });
	strike(source, source.connect(new BiquadFilterNode(audio, { type: "bandpass", frequency })), at, length, level);
}

/** @type {(at: number, frequency: number, length: number, level: number) => void} */
function ring(at, frequency, length, level) {
	const source = new OscillatorNode(audio, { frequency });
	strike(source, source, at, length, level);
}

/** @param {number[]} notes in hertz */
const tune = (notes) => (/** @type {number} */ at) => {
	for (const [place, note] of notes.entries()) ring(at + place * 0.11, note, 0.6, 0.3);
};

/** @type {Record<Cue, (at: number) => void>} */
const SOUNDS = {
	card: (at) => rustle(at, 2200 + Math.random() * 600, 0.14, 0.8),
	shuffle(at) {
		for (let card = 0; card < 14; card++) rustle(at + card * 0.03, 1800 + card * 90, 0.06, 0.5);
	},
	chip(at) {
		for (const bounce of [0, 0.045]) {
			rustle(at + bounce, 5200, 0.03, 0.5);
			ring(at + bounce, 2900 + Math.random() * 300, 0.05, 0.2);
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
	if (!now.preferences.sound || (document.hidden && cue !== "turn")) return;
	audio ??= new AudioContext();
	audio.resume();
	const at = Math.max(audio.currentTime, free);
	if (cue === "card" && at > audio.currentTime + LAG) return;
	free = at + GAP;
	SOUNDS[cue](at);
}

addEventListener("cue", (event) => play(/** @type {CustomEvent<Cue>} */ (event).detail));

let wasOn = false;

// The switch answers with a sample.
watch(() => {
	if (now.preferences.sound && !wasOn && navigator.userActivation.isActive) play("chip");
	wasOn = now.preferences.sound;
});
