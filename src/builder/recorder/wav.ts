/** Enough for speech, at 32 kB a second. */
export const SAMPLE_RATE = 16_000;

const MARGIN = 0.15 * SAMPLE_RATE;
/** Below this peak, nobody spoke. */
const SILENCE = 0.01;

/** The speech without the quiet before and after it, at a steady volume. Empty where there is none. */
export function speechIn(samples: Float32Array): Float32Array {
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  if (peak < SILENCE) return new Float32Array();
  const isLoud = (sample: number): boolean => Math.abs(sample) > peak / 20;
  const start = Math.max(0, samples.findIndex(isLoud) - MARGIN);
  return samples.slice(start, samples.findLastIndex(isLoud) + MARGIN).map((sample) => (sample * 0.9) / peak);
}

/** Mono 16-bit PCM, which every browser plays. */
export function wavOf(samples: Float32Array): Uint8Array {
  const bytes = new Uint8Array(44 + samples.length * 2);
  const view = new DataView(bytes.buffer);
  bytes.set(new TextEncoder().encode('RIFF....WAVEfmt ....................data'));
  const sizes = { 4: bytes.length - 8, 16: 16, 24: SAMPLE_RATE, 28: SAMPLE_RATE * 2, 40: samples.length * 2 };
  for (const [at, value] of Object.entries(sizes)) view.setUint32(Number(at), value, true);
  // The format, the channels, the bytes of a frame and the bits of a sample.
  for (const [at, value] of Object.entries({ 20: 1, 22: 1, 32: 2, 34: 16 }))
    view.setUint16(Number(at), value, true);
  samples.forEach((sample, at) => view.setInt16(44 + at * 2, Math.round(sample * 0x7fff), true));
  return bytes;
}
