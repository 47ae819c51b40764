// Marks a stored result against the list as it is now, so that a correction reaches results that came before it.
import { percentOf } from '../../core/percent';
import { fieldFor, type ActivityResults, type StoredResult } from '../book';
import { cached, unique } from '../../core/collections';
import { itemOf, linesOf, type Item } from '../items';
import type { Assignment, GivenWord, ListWord } from './assignment';
import { spellingOf, spells } from './spelling';

export const MAX_STARS = 3;

/** `helped` is right after a wrong spelling or a hint. `learning` is a lesson's word that is on its way, with no miss. */
export type Mark = 'right' | 'helped' | 'missed' | 'learning';

/** A word as it was asked. One that was asked both ways round is two. */
export interface Word extends ListWord {
  /** What was to be typed. */
  text: string;
  /** It is the same in every activity that asks this. */
  key: string;
  isReversed: boolean;
  /** The id of its activity. */
  activity: string;
  /** Its place in the list. Those that have left it come last. */
  order: number;
}

export interface Outcome {
  mark: Mark;
  /** The wrong spellings. */
  tries: string[];
  ref: string;
  /** In a lesson. A platform's report tells them only for a word that is learned. */
  stars?: number;
  /** Why it is not as the game marked it. */
  changedBy?: 'list' | 'teacher';
}

export interface Attempt {
  result: StoredResult;
  /** `oneGame` is a lesson's code of version 1, which has one game's answers and nothing of what is learned. */
  kind: 'scored' | 'lesson' | 'oneGame';
  /** From 0 to 1, and not rounded. In a lesson, the share of words that are learned. */
  score: number;
  right: number;
  total: number;
  /** Absent where the library does not have that version of the list. */
  words?: Map<Word, Outcome>;
}

/** A given word, with what marks it now. */
interface Question {
  word: Word;
  /** What the game took for right. */
  asked: string;
  /** The spellings that are right now. It is empty where that is just `asked`. */
  accepted: string[];
  /** Whoever was right had typed what is now a misspelling. */
  wasTypo: boolean;
}

/** One item of a result. It has no word where the library lacks that version of the list. */
interface Marked {
  wasSolved: boolean;
  word?: Word;
  outcome?: Outcome;
}

export interface Correction {
  from: string;
  to: string;
}

const isSolved = ({ mark }: Outcome): boolean => mark === 'right' || mark === 'helped';

/** A word that came several times counts as it last went, with all its wrong spellings. */
function repeated(before: Outcome, last: Outcome): Outcome {
  const isHelped = last.mark === 'right' && before.mark !== 'right' && !last.changedBy;
  return { ...last, mark: isHelped ? 'helped' : last.mark, tries: unique([...before.tries, ...last.tries]) };
}

export class Marker {
  private readonly current: Map<string, ListWord>;
  private readonly places: Map<string, number>;
  private readonly byLabel: Map<string, GivenWord>;
  private readonly words = new Map<string, Word>();
  private readonly questions = [new Map<GivenWord, Question>(), new Map<GivenWord, Question>()];
  /** Most pupils answer a word alike, so each line of a result is marked once, for its list and kind of game. */
  private readonly lines = new Map<string, Map<string, Marked>>();
  private readonly attempts = new WeakMap<StoredResult, Attempt>();
  /** Those that the attempts so far have met, by the old label. */
  readonly corrections = new Map<string, Correction>();

  constructor(
    readonly assignment: Assignment,
    readonly rules: Pick<ActivityResults, 'corrections' | 'acceptedClues'>,
  ) {
    this.current = new Map(assignment.words.map((word) => [word.label, word]));
    this.places = new Map(assignment.words.map(({ label }, at) => [label, at]));
    this.byLabel = new Map([...assignment.versions.values()].flat().map((word) => [word.label, word]));
  }

  attemptOf(result: StoredResult): Attempt {
    return cached(this.attempts, result, () => this.mark(result));
  }

  private questionOf(given: GivenWord, isReversed: boolean): Question {
    const { id, isSpelled, isLenient, strictness, clueAnswers } = this.assignment;
    const said = given.now?.label === given.label ? undefined : this.rules.corrections[fieldFor(given.label)];
    const now = said === '' ? undefined : (this.current.get(said!) ?? given.now);
    const { label, answer, clue, also = [] } = now ?? given;
    const text = isReversed ? (clue ?? answer) : answer;
    const word = cached(this.words, `${isReversed} ${label}`, () => ({
      ...{ label, answer, clue, text, isReversed, activity: id },
      key: [isReversed, spellingOf(answer), label === answer ? '' : clue].join('\n'),
      order: this.places.get(label) ?? Infinity,
    }));
    // A code does not tell which version of a clue was asked for.
    if (isReversed)
      return {
        word,
        asked: '',
        accepted: [
          ...clueAnswers({ label, answer, clue }),
          ...(this.rules.acceptedClues[fieldFor(label)] ?? []),
        ],
        wasTypo: false,
      };
    const isCorrected = !spells(given.answer, answer, { ...strictness[0], ignoresAccents: false });
    if (isCorrected) this.corrections.set(given.label, { from: given.answer, to: answer });
    const accepted = isCorrected || also.length || isLenient ? [answer, ...also] : [];
    const wasTypo =
      isSpelled &&
      isCorrected &&
      (!!said || !!given.isRespelled) &&
      !given.also?.length &&
      // Capitals may have begun to count only with the correction.
      !accepted.some((right) => spells(given.answer, right, { ...strictness[0], countsCapitals: false }));
    return { word, asked: given.answer, accepted, wasTypo };
  }

  private outcomeOf(item: Item, { asked, accepted, wasTypo }: Question, result: StoredResult): Outcome {
    let { solved, tries } = item;
    const strictness = this.assignment.strictness[Number(!!item.isReversed)];
    const isRight = (typed: string): boolean => accepted.some((right) => spells(typed, right, strictness));
    // A game may ask one word both ways round.
    const ref = item.isReversed ? `reversed ${item.ref}` : item.ref;
    const rightAt = accepted.length ? tries.findIndex(isRight) : -1;
    let changedBy: Outcome['changedBy'];
    if (rightAt >= 0) [solved, tries, changedBy] = [true, tries.slice(0, rightAt), 'list'];
    else if (solved && wasTypo && !item.hinted)
      [solved, tries, changedBy] = [false, [...tries, asked], 'list'];
    const outcome: Outcome = {
      mark: !solved ? 'missed' : item.hinted || tries.length ? 'helped' : 'right',
      tries,
      ref,
      changedBy,
    };
    if (result.kind === 'learn') {
      // A platform's report lists only the words that are learned or missed, and no stars.
      const isReported = !!result.number;
      const hasTrouble = tries.length > 0 || ((item.hasMisses || isReported) && rightAt < 0);
      outcome.stars = !isReported ? item.stars : item.solved ? MAX_STARS : undefined;
      outcome.mark = outcome.stars === MAX_STARS ? 'right' : hasTrouble ? 'missed' : 'learning';
    }
    const said = result.overruled?.[fieldFor(ref)];
    if (said === undefined) return outcome;
    const stars =
      outcome.stars === undefined ? undefined : said ? MAX_STARS : Math.min(outcome.stars, MAX_STARS - 1);
    return { ...outcome, mark: said ? 'right' : 'missed', stars, changedBy: 'teacher' };
  }

  /** A code has its percent but not its number of words, which is more than it lists where the game ended early. */
  private totalOf(
    { percent, kind }: StoredResult,
    right: number,
    played: number,
    listed: number,
  ): number | undefined {
    const { rounds = Infinity, keepsGoing } = this.assignment;
    const whole = Math.min(rounds, listed);
    const likely = keepsGoing || kind ? [played, whole] : [whole, played];
    return [...likely, Math.round((100 * right) / percent)].find(
      (total) => total >= played && total < Infinity && percentOf(right, total) === percent,
    );
  }

  private markLine(line: string, result: StoredResult): Marked {
    const item = itemOf(line);
    const { ref, solved: wasSolved, isReversed = false } = item;
    const given = result.number
      ? cached(this.byLabel, ref, () => ({ label: ref, answer: ref }))
      : this.assignment.versions.get(result.list!)?.[+ref];
    if (!given) return { wasSolved };
    const question = cached(this.questions[+isReversed], given, () => this.questionOf(given, isReversed));
    return { wasSolved, word: question.word, outcome: this.outcomeOf(item, question, result) };
  }

  private mark(result: StoredResult): Attempt {
    const items = linesOf(result.items);
    const list = this.assignment.versions.get(result.list!);
    const words = list || result.number ? new Map<Word, Outcome>() : undefined;
    const fresh = new Map<string, Marked>();
    const known = result.overruled ? fresh : cached(this.lines, `${result.list} ${result.kind}`, () => fresh);
    let [wasRight, right, hasRepeats] = [0, 0, false];
    for (const line of items) {
      const { wasSolved, word, outcome } =
        known.get(line) ?? known.set(line, this.markLine(line, result)).get(line)!;
      wasRight += Number(wasSolved);
      right += Number(outcome ? isSolved(outcome) : wasSolved);
      if (!word || !outcome) continue;
      const before = words!.get(word);
      hasRepeats ||= before?.ref === outcome.ref;
      words!.set(word, before ? repeated(before, outcome) : outcome);
    }
    if (result.kind === 'learn') {
      const total = Math.max(result.total ?? 0, items.length);
      return { result, kind: 'lesson', score: right / (total || 1), right, total, words };
    }
    const kind = result.version === 1 && (this.assignment.isLesson || hasRepeats) ? 'oneGame' : 'scored';
    const total = this.totalOf(result, wasRight, items.length, list?.length ?? this.assignment.words.length);
    // A platform may grade in its own way. Its grade then stands, and moves by what was marked again.
    const score = total ? right / total : result.percent / 100 + (right - wasRight) / (items.length || 1);
    return {
      result,
      kind,
      score: Math.max(0, Math.min(1, score)),
      right,
      total: total ?? items.length,
      words,
    };
  }
}

const markers = new WeakMap<Assignment, Marker>();

/** It keeps its marks until the list or the teacher's rules change. */
export function markerFor(assignment: Assignment, { corrections, acceptedClues }: ActivityResults): Marker {
  const { rules } = markers.get(assignment) ?? {};
  if (rules?.corrections !== corrections || rules.acceptedClues !== acceptedClues)
    markers.set(assignment, new Marker(assignment, { corrections, acceptedClues }));
  return markers.get(assignment)!;
}
