// Plays lines one after another, from recordings and voices.
import { voiceFor } from '../../../browser/voices';
import type { Line } from './rules';

export type Failure = 'audio' | 'voice' | 'noVoice';

export interface Playing {
  isSlow: boolean;
  /** A line with no recording that plays may be said by a voice. */
  usesVoice: boolean;
  onFailure: (failure: Failure, line: Line) => void;
}

/** Identifies the lines that are being played, so that older ones do not go on. */
let current: object | undefined;
let recording: HTMLAudioElement | undefined;

export function stop(): void {
  if (!current) return;
  current = undefined;
  recording?.pause();
  globalThis.speechSynthesis?.cancel();
}

export function play(lines: Line[], { isSlow, usesVoice, onFailure }: Playing): void {
  stop();
  const own = (current = {});
  function playLine(at: number, isRecorded = !!lines[at]?.audio): void {
    const line = lines[at] as Line | undefined;
    if (current !== own || !line) return;
    const onEnd = (): void => playLine(at + 1);
    if (isRecorded) {
      // One element plays them all: a phone lets only the one that a press has started go on by itself.
      recording = Object.assign(recording ?? new Audio(), { src: line.audio, onended: onEnd });
      recording.playbackRate = isSlow ? 0.75 : 1;
      recording.play().catch(({ name }: Error) => {
        if (name === 'AbortError') return;
        onFailure('audio', line);
        if (usesVoice || at) playLine(at, false);
      });
      return;
    }
    const voice = usesVoice && line.text ? voiceFor(line.lang) : undefined;
    // A sentence that cannot be heard is passed over.
    if (!voice) return at ? onEnd() : onFailure('noVoice', line);
    const rate = isSlow ? 0.6 : 0.85;
    const utterance = Object.assign(new SpeechSynthesisUtterance(line.text), {
      lang: line.lang,
      rate,
      voice,
    });
    utterance.onend = onEnd;
    utterance.onerror = ({ error }) => /cancel|interrupt/.test(error) || onFailure('voice', line);
    speechSynthesis.speak(utterance);
  }
  // Another game, or the page itself, may be speaking.
  globalThis.speechSynthesis?.cancel();
  playLine(0);
}
