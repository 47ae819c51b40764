// Which names are one pupil's.
import { fingerprint } from '../../core/hash';
import { withoutAccents } from '../../letters/spelling';
import { foldName, tidyName } from '../../scores/rows';
import type { Attempt } from './attempts';

export interface Pupil {
  key: string;
  /** Empty for a result with no name. Each of those is a pupil of its own, until the teacher says whose it is. */
  name: string;
  /** The names that were merged into this one, by their keys. */
  merged: Map<string, string>;
  isInClass: boolean;
  attempts: Attempt[];
}

const partsOf = (name: string): string[] => foldName(name).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

/** “Taylor, Sam” is “sam taylor”. The prefix keeps a name such as “constructor” from meaning something to an object. */
export const keyOf = (name: string): string => `=${partsOf(name).sort().join(' ') || foldName(name)}`;

/** It is a hash, so that a deleted result leaves no name behind. */
export const keyOfResult = (id: string): string => `#${fingerprint(id)}`;

/** A pasted register may have numbers, addresses and further columns. One line may also be a list with commas. */
export function namesIn(classList: string): string[] {
  const lines = classList.trim().split(/\r?\n/);
  const isName = (cell: string): boolean => /\p{L}/u.test(cell) && !cell.includes('@');
  return (lines.length === 1 && /[,;،].*[,;،]/.test(lines[0]) ? lines[0].split(/[,;،]/) : lines)
    .map((line) =>
      tidyName(
        line
          .split('\t')
          .filter(isName)
          .slice(0, 2)
          .join(' ')
          .replace(/^\s*(\d+[.)]?|[-•*])\s+/, ''),
      ),
    )
    .filter(
      (name, at) =>
        name && (at || !/^((first|last|full) ?|sur)?names?( (last |first |sur)name)?$/i.test(name)),
    );
}

/** The names that stand twice in a class list. */
export function namesakesIn(classList: string): string[] {
  const seen = new Set<string>();
  return namesIn(classList).filter((name) => seen.has(keyOf(name)) || !seen.add(keyOf(name)));
}

/** Those with a result, and those of the class list, who may have none. */
export function pupilsOf(attempts: Attempt[], aliases: Record<string, string>, classList: string): Pupil[] {
  const pupils = new Map<string, Pupil>();
  function pupil(key: string, name: string, isInClass = false): Pupil {
    if (!pupils.has(key)) pupils.set(key, { key, name, isInClass, merged: new Map(), attempts: [] });
    return pupils.get(key)!;
  }
  for (const name of namesIn(classList)) pupil(keyOf(name), name, true);
  for (const attempt of attempts) {
    const single = keyOfResult(attempt.id);
    const own = attempt.player && !aliases[single] ? keyOf(attempt.player) : single;
    let [key, name] = [own, attempt.player];
    for (const seen = new Set(); aliases[key] && !seen.has(key); key = keyOf(name)) {
      seen.add(key);
      name = aliases[key];
    }
    const owner = pupil(key, name);
    owner.attempts.push(attempt);
    if (key !== own) owner.merged.set(own, attempt.player);
  }
  return [...pupils.values()];
}

/** A larger group of names that start alike is not one class, and comparing them all would take long. */
const MAX_ALIKE = 30;

/** Names that may be short for exactly one other, as “sam t” is for “Sam Taylor”. */
export function likelyMerges(pupils: Pupil[]): [short: Pupil, full: Pupil][] {
  const parts = new Map(pupils.map((one) => [one, partsOf(withoutAccents(one.name))]));
  const byPart = new Map<string, Pupil[]>();
  for (const [one, own] of parts)
    for (const part of new Set(own)) {
      if (!byPart.has(part)) byPart.set(part, []);
      byPart.get(part)!.push(one);
    }
  const weight = (one: Pupil): number =>
    (one.isInClass ? 1000 : 0) +
    parts.get(one)!.join(' ').length +
    Number(one.name !== withoutAccents(one.name)) / 2;
  const isShortFor = (short: Pupil, full: Pupil): boolean =>
    weight(full) > weight(short) &&
    parts.get(short)!.length <= parts.get(full)!.length &&
    parts.get(short)!.every((part) => parts.get(full)!.some((other) => other.startsWith(part)));
  return pupils.flatMap((short): [Pupil, Pupil][] => {
    const alike = byPart.get(parts.get(short)![0]) ?? [];
    if (short.isInClass || alike.length > MAX_ALIKE) return [];
    const fuller = alike.filter((full) => isShortFor(short, full));
    const fullest = fuller.filter((one) => one.isInClass || !fuller.some((other) => isShortFor(one, other)));
    return fullest.length === 1 ? [[short, fullest[0]]] : [];
  });
}
