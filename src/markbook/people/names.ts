// When two names are the same, and when one may be short for another.
import { withoutAccents } from '../../letters/spelling';
import { foldName } from '../../scores/rows';
import { indexBy, unique } from '../../core/collections';

export const partsOf = (name: string): string[] => foldName(name).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

/** “Taylor, Sam” and “sam taylor” have one key. */
export const keyOf = (name: string): string => partsOf(name).sort().join(' ') || foldName(name);

export const isFullName = (name: string): boolean => partsOf(name).length > 1;

const isNeat = (name: string): boolean => /^\p{Lu}\p{Ll}[^,]*$/u.test(name);

/** Of “sam”, “SAM” and “Sam”, the last is shown, in whatever order they came. */
export const neatestFirst = (a: string, b: string): number =>
  Number(isNeat(b)) - Number(isNeat(a)) || (a < b ? -1 : 1);

const plainParts = (name: string): string[] => partsOf(withoutAccents(name));

/** A shorter start than this, such as “S”, suggests no name by itself. */
const STEM = 3;

function partsFit(short: string[], full: string[]): boolean {
  const free = [...full];
  return (
    short.length > 0 &&
    [...short]
      .sort((a, b) => b.length - a.length)
      .every((part) => {
        // “Pupil 1” is not short for “Pupil 10”.
        const at = free.includes(part)
          ? free.indexOf(part)
          : free.findIndex((other) => !/\d/.test(part) && other.startsWith(part));
        return at >= 0 && free.splice(at, 1);
      })
  );
}

/** “Sam”, “sam t” and “Taylor, Sam” all fit “Sam Taylor”, and “Zoe” fits “Zoë”. */
export const fits = (short: string, full: string): boolean => partsFit(plainParts(short), plainParts(full));

/** More names than this with one start are not a school's, and comparing them all would take long. */
const MAX_ALIKE = 300;

/** Finds the people whose names are like a given one. */
export class NameIndex<Named extends { name: string }> {
  private readonly parts: Map<Named, string[]>;
  private readonly byStem: Map<string, Named[]>;

  constructor(people: Named[]) {
    this.parts = new Map(people.map((one) => [one, plainParts(one.name)]));
    this.byStem = indexBy(people, (one) => this.parts.get(one)!.map((part) => part.slice(0, STEM)));
  }

  /** Those whose name it may be short for. “Sam” is taken for “Samira” only where nobody is called Sam. */
  fuller(name: string): Named[] {
    const parts = plainParts(name);
    const all = this.near(parts).filter((one) => partsFit(parts, this.parts.get(one)!));
    const whole = all.filter((one) => this.parts.get(one)!.some((part) => parts.includes(part)));
    return whole.length ? whole : all;
  }

  /** Those whose name may be short for it. */
  shorter(name: string): Named[] {
    const parts = plainParts(name);
    return this.near(parts).filter((one) => partsFit(this.parts.get(one)!, parts));
  }

  private near(parts: string[]): Named[] {
    const alike = parts.map((part) => this.byStem.get(part.slice(0, STEM)) ?? []);
    return unique(alike.filter(({ length }) => length <= MAX_ALIKE).flat());
  }
}

/** The name under which the builder's own trial of a form is sent, in each of its languages. */
const TEST_PUPILS = new Set(
  ['Test pupil', 'Testkind', 'Élève test', 'Estudiante de prueba', 'Aluno de teste', 'تلميذ تجريبي'].map(
    keyOf,
  ),
);

export const isTestPupil = (name: string): boolean => TEST_PUPILS.has(keyOf(name));
