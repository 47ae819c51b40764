// The payloads of the games' events: an example of each, and the check that a payload has that shape.
import { transition, type AnyEventObject, type AnyMachineSnapshot } from 'xstate';
import type { GameDefinition } from '../core/game';
import type { WordList } from '../words/word-list';
import { acceptedEvents } from './internals';

type Payload = Record<string, unknown>;

const SHAPES: Record<string, Payload | undefined> = {
  GUESS: { letter: 'E' },
  TYPE: { letter: 'E' },
  NAME: { name: 'Tester' },
  CATEGORY: { name: 'Animals' },
  ADJUST: { team: 0, purse: 'total', amount: 100 },
  THROW: { choice: 'rock' },
  TALLY: { tally: { wins: 0, losses: 0, ties: 0 } },
  LEVELS: { levels: {} },
  NEW_DAY: { today: 21_000 },
  CHOOSE: { option: 0 },
  TURN_TO: { position: 0 },
  MEDIUM_FAILED: { medium: 'image' },
  RESUME: { saved: {} },
  FOLLOW: { saved: {} },
};

const shapeOf = (type: string): Payload => (Object.hasOwn(SHAPES, type) && SHAPES[type]) || {};

export const after = (snapshot: AnyMachineSnapshot, event: AnyEventObject): AnyMachineSnapshot =>
  transition(snapshot.machine, snapshot as never, event)[0] as AnyMachineSnapshot;

/** Where the game has nothing to save yet, it is played on, out of sight, until it has. */
function savedGame(game: GameDefinition, start: AnyMachineSnapshot): object {
  let snapshot = start;
  for (let moves = 0; moves < 6 && !game.save(snapshot); moves++) {
    const from = snapshot;
    const next = acceptedEvents(from)
      .filter((type) => !/RESUME|FOLLOW|QUIT/.test(type))
      .map((type) => after(from, { ...exampleOf(type, game, from), type }));
    snapshot = next.find(({ value }) => JSON.stringify(value) !== JSON.stringify(from.value)) ?? from;
  }
  return game.save(snapshot) ?? {};
}

/** A payload that suits this game, at this moment. */
export function exampleOf(type: string, game: GameDefinition, snapshot: AnyMachineSnapshot): Payload {
  const { list, guessed = [] } = snapshot.context as { list?: WordList; guessed?: string[] };
  if ('saved' in shapeOf(type)) return { saved: savedGame(game, snapshot) };
  if (type === 'CATEGORY') return { name: list!.categories[0].name };
  if (!('letter' in shapeOf(type))) return shapeOf(type);
  const letters = ['E', ...list!.alphabet.keys, ...'0123456789'].filter(
    (letter) => !guessed.includes(letter),
  );
  const isOwn = (letter: string): boolean => letter !== 'E' || list!.alphabet.keys.includes('E');
  return { letter: letters.find((letter) => isOwn(letter) && snapshot.can({ type, letter })) ?? letters[0] };
}

function kindOf(value: unknown): string {
  if (typeof value === 'string') return 'a text';
  if (typeof value === 'number') return 'a number';
  if (typeof value === 'boolean') return 'true or false';
  return Array.isArray(value) ? 'a list' : value && typeof value === 'object' ? 'an object' : 'nothing';
}

/** Says which field is missing or of the wrong kind. */
export function faultIn(
  given: Payload,
  shape = shapeOf(given.type as string),
  path = '',
): string | undefined {
  for (const [name, wanted] of Object.entries(shape)) {
    const kind = kindOf(wanted);
    if (kindOf(given[name]) !== kind) return `“${path}${name}” must be ${kind}`;
    const inner =
      kind === 'an object' && faultIn(given[name] as Payload, wanted as Payload, `${path}${name}.`);
    if (inner) return inner;
  }
  return undefined;
}

/** A saved game has optional fields, so a typed one is held to those that it shares with a real one. */
export function faultInSaved(saved: Payload, real: Payload): string | undefined {
  const shared = Object.entries(real).filter(([name, value]) => name in saved && kindOf(value) !== 'nothing');
  if (shared.length * 2 < Object.keys(real).length) return '“saved” must be a saved game';
  return faultIn(
    saved,
    Object.fromEntries(shared.map(([name, value]) => [name, kindOf(value) === 'an object' ? {} : value])),
    'saved.',
  );
}
