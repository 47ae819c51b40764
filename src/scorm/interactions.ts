import type { Connection } from './api';
import type { State } from './state';

/** Moodle sends a commit as a beacon, which holds 64 kB. The rest waits for the next commit. */
const MAX_VALUES_A_COMMIT = 150;

/** One column of the teacher's report. */
export interface ReportedWord {
  /** In ASCII. */
  id: string;
  answer: string;
  /** Absent until the word has been played. */
  isRight?: boolean;
  response?: string;
}

const clipped = (text: string): string => text.slice(0, 255).replace(/[\ud800-\udbff]$/, '');

/** Writes the words as `cmi.interactions`. They are optional in SCORM 1.2, so a refusal is no failure. */
export class InteractionWriter {
  private readonly written = new Map<string, string>();

  constructor(
    private readonly platform: Connection,
    private readonly state: State,
  ) {
    // Open edX gives no count. Where there is one, it also shows a commit that was lost.
    const count = platform.get('interactions._count');
    if (!state.fits) state.declared = Number(count) || 0;
    else if (count) state.declared = Math.min(state.declared ?? 0, Number(count) || 0);
  }

  /** Writes what the platform does not have yet. Returns false where some of that must wait for another commit. */
  write(words: ReportedWord[], fingerprint: string, isDone: boolean): boolean {
    const { state, written } = this;
    if (state.fits !== fingerprint) {
      Object.assign(state, {
        fits: fingerprint,
        stale: Math.max(state.stale ?? 0, state.declared ?? 0),
        declared: 0,
      });
      written.clear();
    }
    const stale = state.stale ?? 0;
    let room = MAX_VALUES_A_COMMIT;
    for (let at = 0; at < Math.max(words.length, stale); at++) {
      if (room <= 0) return false;
      const set = (field: string, value: string): void => {
        const name = `interactions.${at}.${field}`;
        if (written.get(name) === value) return;
        written.set(name, value);
        this.platform.set(name, clipped(value));
        room--;
      };
      const word = words.at(at);
      const isNew = word && at >= state.declared!;
      if (isNew) {
        set('id', word.id);
        set('type', 'fill-in');
        set('correct_responses.0.pattern', word.answer);
        state.declared = at + 1;
      }
      if (word?.isRight !== undefined) {
        // A response that was too long to save is not written over the one that the platform has.
        if (word.response || isNew)
          set('student_response', word.response ?? (word.isRight ? word.answer : '✗'));
        set('result', word.isRight ? 'correct' : 'wrong');
      } else if (at < stale) {
        set('student_response', '');
        if (isDone) set('result', 'neutral');
      }
    }
    return true;
  }
}
