import { initialTransition, transition, type AnyEventObject, type AnyMachineSnapshot } from 'xstate';
import type { Played } from '../words/puzzle';
import { readOptions, OptionError } from '../core/options';
import { categoriesOf, type WordList } from '../words/word-list';
import type { Alphabet } from '../letters/alphabet';
import { languageTag } from '../letters/language';
import { LIMITS, type Entry } from '../lists/entry';
import type { GameDefinition } from '../core/game';
import type { GameHistory } from '../host/session/game-actor';

const FORMAT = 'classroom-games/game';
const VERSION = 2;

/** Only the entries that were played, with enough of the list's shape to draw them again. */
interface ListOutline {
  alphabet: Alphabet;
  /** Runs of entries that share a category. */
  shape: [category: string, count: number][];
  entries: (Entry & { index: number })[];
}

/** An exported game. This is a stored format. Its further fields are the machine's input. */
interface Report {
  format: string;
  version: number;
  game: string;
  seed: string;
  settings: Record<string, unknown>;
  list?: ListOutline;
  events: AnyEventObject[];
  /** The step that was showing, where the game was rewound. */
  position?: number;
}

/** The index of the entry on a word game's wall. A total of 0 means that no word is dealt yet. */
export function entryIn({ context }: AnyMachineSnapshot): number | undefined {
  const { entry, total } = context as { entry?: number; total?: number };
  return total === 0 ? undefined : entry;
}

function playedIndices(game: GameDefinition, { input, events }: GameHistory): number[] {
  const machine = game.machine();
  const indices = new Set<number>();
  let [snapshot] = initialTransition(machine, input) as [AnyMachineSnapshot, unknown];
  const { entries, everything } = (input as { list: WordList }).list;
  if (game.readsWholeList?.(snapshot)) return everything;
  for (const event of [undefined, ...events]) {
    if (event) [snapshot] = transition(machine, snapshot, event) as [AnyMachineSnapshot, unknown];
    const { played } = snapshot.context as { played: Played[] };
    if (entryIn(snapshot) !== undefined) indices.add(entryIn(snapshot)!);
    // A resumed game has words from before its events.
    if (event?.type === 'RESUME') for (const word of played) indices.add(word.entry);
  }
  // An entry with the same clue may have been the answer that was given.
  const clues = new Set([...indices].map((index) => entries[index].clue?.toLowerCase()));
  const twins = everything.filter(
    (index) => entries[index].clue && clues.has(entries[index].clue.toLowerCase()),
  );
  return [...new Set([...indices, ...twins])];
}

function outlineOf({ entries, alphabet }: WordList, played: number[]): ListOutline {
  const shape: ListOutline['shape'] = [];
  for (const { category = '' } of entries) {
    if (shape.at(-1)?.[0] === category) shape.at(-1)![1]++;
    else shape.push([category, 1]);
  }
  return { alphabet, shape, entries: played.map((index) => ({ index, ...entries[index] })) };
}

/** The played entries go back to their places, and fill the places of the others too. */
function listOf({ alphabet, shape, entries: played }: ListOutline): WordList {
  const { lang, vowels, keys } = alphabet;
  if (![lang, vowels, ...keys].every((text) => typeof text === 'string') || languageTag(lang) !== lang)
    throw new TypeError();
  if (!(shape.reduce((size, [, count]) => size + count, 0) <= LIMITS.entries)) throw new RangeError();
  const entries = shape
    .flatMap(([category, count]) => Array<string>(count).fill(category))
    .map((category, at): Entry => {
      const { answer, clue } = played[at % played.length] ?? { answer: alphabet.keys[0] };
      return { answer, clue, category: category || undefined };
    });
  for (const { index, answer, clue, image, also, note, audio, sentence, wrong } of played) {
    // A file from a stranger must not make the page contact an address.
    Object.assign(entries[index], {
      answer: answer.normalize(),
      clue: clue?.normalize(),
      image: image?.startsWith('data:image/') ? image : undefined,
      also: also?.map((other) => other.normalize()),
      note: note?.normalize(),
      sentence: sentence?.normalize(),
      wrong: wrong?.map((other) => other.normalize()),
      audio: audio && (audio.startsWith('data:audio/') ? audio : 'data:audio/wav,'),
    });
  }
  return { entries, everything: [...entries.keys()], categories: categoriesOf(entries), alphabet };
}

export function writeReport(game: GameDefinition, history: GameHistory, position?: number): string {
  const { list, ...input } = history.input as { list?: WordList };
  const outline = list && outlineOf(list, playedIndices(game, history));
  return JSON.stringify(
    {
      format: FORMAT,
      version: VERSION,
      game: game.tag,
      ...input,
      list: outline,
      events: history.events,
      position,
    },
    null,
    1,
  );
}

/** Whether the outline was made from this list, as far as it can tell. */
function isOutlineOf(list: WordList, { alphabet, shape, entries }: ListOutline): boolean {
  const own = outlineOf(list, []);
  return (
    JSON.stringify([own.alphabet, own.shape]) === JSON.stringify([alphabet, shape]) &&
    entries.every(({ index, answer }) => list.entries[index].answer === answer)
  );
}

/** Version 1 has other names for two fields of the input, and may resume a saved game of version 1. */
function migrated(
  { calm, mostWords, ...report }: Report & { calm?: boolean; mostWords?: number },
  game: GameDefinition,
): Report {
  const migrate = (event: AnyEventObject): AnyEventObject =>
    event.type === 'RESUME' && game.migrate
      ? { ...event, saved: game.migrate(event.saved as object) }
      : event;
  return {
    ...report,
    reducedMotion: calm,
    maxWords: mostWords,
    events: report.events.map(migrate),
  } as Report;
}

export interface ImportedGame extends GameHistory {
  position?: number;
  /** Where its list is not whole: the indices of the entries that the file has. */
  entries?: Set<number>;
}

/** A game of `pageList` gets that list whole. */
export function readReport(text: string, definition: GameDefinition, pageList?: WordList): ImportedGame {
  let report: Report | undefined;
  try {
    report = JSON.parse(text) as Report;
  } catch {
    // It is refused below, with the rest.
  }
  if (report?.format !== FORMAT)
    throw new Error('This is not an exported game. Choose a file that “Export game” wrote.');
  if (report.version !== VERSION && report.version !== 1)
    throw new Error('This game was exported by a newer version. Update the inspector to open it.');
  if (report.game !== definition.tag)
    throw new Error(`This is a game of <${report.game}>. Import it in the inspector of one.`);
  try {
    const { format, version, game, list, events, position, ...input } =
      report.version === 1 ? migrated(report, definition) : report;
    if (typeof input.seed !== 'string' || !events.every(({ type }) => typeof type === 'string'))
      throw new TypeError();
    const settings = readOptions(definition.options, (name) => input.settings[name]);
    if (!list !== !definition.list) throw new TypeError();
    const isOwn = list && pageList && isOutlineOf(pageList, list);
    return {
      input: { ...input, settings, ...(list && { list: isOwn ? pageList : listOf(list) }) },
      events,
      position: Number.isInteger(position) ? position : undefined,
      entries:
        list && !isOwn && list.entries.length < list.shape.reduce((size, [, count]) => size + count, 0)
          ? new Set(list.entries.map(({ index }) => index))
          : undefined,
    };
  } catch (cause) {
    const part = cause instanceof OptionError ? `Its setting “${cause.attribute}”` : 'The file';
    throw new Error(`${part} is damaged. Export the game again.`, { cause });
  }
}
