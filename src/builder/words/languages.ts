// A header such as “Anglais;Français” states the language of a list's words, and of their clues.
import { plain } from '../../lists/names';
import type { Activity, Source } from '../library/activity';
import { WORD_LANGUAGES } from '../ui/languages';
import { mainGrid } from './showing';

let codes: Map<string, string> | undefined;

/** Each language by what the builder's languages call it, and by its own name. */
const codesByName = (): Map<string, string> =>
  (codes ??= new Map(
    WORD_LANGUAGES.filter((code) => !code.includes('-')).flatMap((code) =>
      [code, 'ar', 'de', 'en', 'es', 'fr', 'pt'].map(
        (lang) => [plain(new Intl.DisplayNames(lang, { type: 'language' }).of(code)!), code] as const,
      ),
    ),
  ));

/** The one language that a column's name has, as “Mot anglais” and “Meaning (French)” do. */
function languageIn(name = ''): string | undefined {
  const words = [plain(name), ...(plain(name).match(/[\p{L}\p{M}]+/gu) ?? [])];
  const [code, ...others] = new Set(words.flatMap((word) => codesByName().get(word) ?? []));
  return others.length ? undefined : code;
}

function statedBy(source?: Source): (string | undefined)[] {
  const { rows = [], roles = [] } = mainGrid(source) ?? {};
  const header = rows.find(({ kind }) => kind === 'header');
  return (['answer', 'clue'] as const).map((role) => header && languageIn(header.cells[roles.indexOf(role)]));
}

/**
 * The options with the languages that a source states, where it has all of the activity's words. A region stays, and
 * so does what the teacher has chosen since the source last stated the same.
 */
export function withStatedLanguages(
  { options, sources }: Activity,
  source: Source,
  isOnly: boolean,
): Activity['options'] {
  const [words, clues] = statedBy(source);
  const isKnown = sources.some((old) => statedBy(old).join() === [words, clues].join());
  if (!isOnly || isKnown || !(words ?? clues)) return options;
  const withRegion = (code: string): string =>
    [options.lang, options['clue-lang']].find((tag) => tag?.split('-')[0] === code) ?? code;
  return {
    ...options,
    ...(words && { lang: withRegion(words) }),
    ...(clues && { 'clue-lang': withRegion(clues) }),
  };
}
