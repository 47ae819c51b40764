import type { Choice } from './controls';

/** A region gives a word its voice, and a game its numbers. */
export const WORD_LANGUAGES =
  `ar bg ca cs cy da de el en en-AU en-GB en-US es es-ES es-MX et fa fi fr fr-CA ga he hi hr hu id is
  it ja ko la lt lv nb nl pl pt pt-BR pt-PT ro ru sk sl sr sv sw th tr uk ur vi zh zh-TW`.split(/\s+/);

const known = new Map<string, Choice[]>();

function nameIn(names: Intl.DisplayNames, code: string): string {
  try {
    return names.of(code)!.replace(/^./, (first) => first.toUpperCase());
  } catch {
    return code;
  }
}

/** The languages by their names in `lang`, in its alphabetical order. */
export function languageChoices(codes: string[], lang: string): Choice[] {
  const key = [lang, ...codes].join();
  if (!known.has(key)) {
    const names = new Intl.DisplayNames(lang, { type: 'language', languageDisplay: 'standard' });
    const choices = [...new Set(codes)].flatMap((code): Choice[] =>
      code === 'und' ? [] : [[code, nameIn(names, code)]],
    );
    known.set(
      key,
      choices.sort((a, b) => a[1].localeCompare(b[1], lang)),
    );
  }
  return known.get(key)!;
}
