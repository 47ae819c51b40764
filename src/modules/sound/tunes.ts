import type { Tune } from '../../ui/screen';

const chime = (...pitches: number[]): Tune => pitches.map((pitch, at) => [at * 0.11, pitch, 0.3]);

/** The tunes for a move's mood, and for a game's outcome. */
export const TUNES = {
  good: chime(659, 880),
  bad: chime(262, 196),
  neutral: chime(523),
  won: chime(523, 659, 784, 1047),
  lost: chime(392, 330, 262),
  tied: chime(440, 440),
};

let audio: AudioContext | undefined;
const sounding = new Set<OscillatorNode>();

export function stopSound(): void {
  for (const oscillator of sounding) oscillator.stop();
}

/** Plays a tune in place of the one before. */
export function play(tune: Tune): void {
  stopSound();
  if (!globalThis.AudioContext) return;
  const context = (audio ??= new AudioContext());
  void context.resume();
  for (const [start, frequency, length] of tune) {
    const at = context.currentTime + start;
    const oscillator = new OscillatorNode(context, { type: 'triangle', frequency });
    const volume = new GainNode(context, { gain: 0.18 });
    volume.gain.setTargetAtTime(0, at, length / 4);
    oscillator.connect(volume).connect(context.destination);
    oscillator.onended = () => {
      sounding.delete(oscillator);
      // A running context keeps the processor busy, even in silence.
      if (!sounding.size) void context.suspend();
    };
    oscillator.start(at);
    oscillator.stop(at + length);
    sounding.add(oscillator);
  }
}
