import type { Snapshot } from 'xstate';
import type { WordList } from '../words/word-list';
import { stateLabel, type Step } from './internals';

const MAX_VALUE_LENGTH = 160;
/** The fields that can hold an answer: an entry's, and the lists as a page gave them. */
const SECRET = /^(answer|phrases|text|response|lists|plan)$/;
/** Services, definitions and other machines' data, which would fill the log. */
const NAMED_ONLY = /^(game|environment|store|owner|input|modules|session|keeper|visit|platform)$/;
export const MASK = '•••';

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;
const isWordList = (value: unknown): value is WordList =>
  isRecord(value) && Array.isArray(value.entries) && 'alphabet' in value;

/** It may be of another frame, where `instanceof` would fail. */
const isElement = (value: unknown): value is Element =>
  isRecord(value) && value.nodeType === Node.ELEMENT_NODE;

const isMachineSnapshot = (value: unknown): value is Snapshot<unknown> =>
  isRecord(value) && 'machine' in value && 'status' in value;

export const contextOf = (snapshot: Snapshot<unknown>): unknown =>
  (snapshot as { context?: unknown }).context;

/** JSON for reading. A word list is only named, and answers are masked unless they were asked for. */
export function show(value: unknown, showsAnswers: boolean, indent?: number): string {
  // `part` has been through its `toJSON`, so the holder is asked.
  function replacer(this: Record<string, unknown>, key: string, part: unknown): unknown {
    if (isMachineSnapshot(this[key])) return `[in ${stateLabel(this[key])}]`;
    if (isWordList(part)) return `[a list of ${part.entries.length}]`;
    if (isRecord(part) && NAMED_ONLY.test(key)) return `[${key}]`;
    if (isElement(part)) return `<${part.localName}>`;
    return SECRET.test(key) && !showsAnswers ? MASK : part;
  }
  try {
    const text = JSON.stringify(value, replacer, indent) ?? 'nothing';
    return !indent && text.length > MAX_VALUE_LENGTH ? `${text.slice(0, MAX_VALUE_LENGTH)}…` : text;
  } catch {
    return '[not JSON]';
  }
}

function differences(before: unknown, after: unknown, path: string[], showsAnswers: boolean): string[] {
  if (Object.is(before, after)) return [];
  if (isMachineSnapshot(before) && isMachineSnapshot(after) && stateLabel(before) === stateLabel(after))
    return [];
  const hasSameShape = isRecord(before) && isRecord(after) && before.length === after.length;
  if (
    hasSameShape &&
    path.length < 3 &&
    ![isWordList, isMachineSnapshot, isElement].some((is) => is(after))
  ) {
    const keys = new Set([...Object.keys(before), ...Object.keys(after)]);
    return [...keys].flatMap((key) => differences(before[key], after[key], [...path, key], showsAnswers));
  }
  const [from, to] = [before, after].map((value) =>
    path.some((key) => SECRET.test(key)) && !showsAnswers ? MASK : show(value, showsAnswers),
  );
  return [`${path.join('.') || 'context'}: ${from} → ${to}`];
}

/** What a step changed in the context. */
export const changesOf = ({ before, after }: Step, showsAnswers: boolean): string[] =>
  differences(contextOf(before), contextOf(after), [], showsAnswers);

/** The answer on a word game's wall. */
export function answerIn(snapshot: Snapshot<unknown>): string | undefined {
  const context = contextOf(snapshot);
  if (!isRecord(context) || !isWordList(context.list) || context.total === 0) return undefined;
  return context.list.entries[context.entry as number]?.answer;
}
