// Plays the samples that the game has made. No device is opened before the first of them.

/** In seconds: a sound that is cut off fades over this, since a sudden end would pop. */
const FADE = 0.003;
/** A running device keeps a phone awake, so it rests after so much silence. */
const LINGER_MS = 4000;
/** A device that has not started within this is not there. */
const PATIENCE_MS = 3000;

/** @type {AudioContext | undefined} */
let device;
/** @type {{ source: AudioBufferSourceNode, volume: GainNode } | undefined} */
let latest;
let restTimer = 0;

/**
 * @param {AudioContext} opened
 * @param {number} delay
 */
function wakeFor(opened, delay) {
  opened.resume().catch(console.warn);
  clearTimeout(restTimer);
  restTimer = setTimeout(() => opened.suspend().catch(console.warn), delay);
}

function open() {
  const opened = new AudioContext();
  // Safari starts a device only inside a touch's own event, and the game's sound comes a moment after that.
  addEventListener("pointerup", () => opened.currentTime === 0 && wakeFor(opened, LINGER_MS));
  return opened;
}

/**
 * It takes the place of any sound that is still playing, so that none can queue up.
 * @param {Float32Array<ArrayBuffer>} samples
 * @param {number} rate
 * @param {() => void} fail
 */
export function play(samples, rate, fail) {
  if (!window.AudioContext) return fail();
  const opened = (device ??= open());
  latest?.volume.gain.setTargetAtTime(0, opened.currentTime, FADE / 3);
  latest?.source.stop(opened.currentTime + 2 * FADE);

  const buffer = new AudioBuffer({ length: samples.length, sampleRate: rate });
  buffer.copyToChannel(samples, 0);
  latest = { source: new AudioBufferSourceNode(opened, { buffer }), volume: new GainNode(opened) };
  latest.source.connect(latest.volume).connect(opened.destination);
  latest.source.start();
  wakeFor(opened, LINGER_MS);
  setTimeout(() => opened.currentTime === 0 && fail(), PATIENCE_MS);
}
