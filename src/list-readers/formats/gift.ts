// Moodle's two quiz formats in plain text.
import type { Draft, Reading } from '../../lists/entry';
import { plainText } from './html';
import { BLANK, categoryIn, readQuestions, rightOptions } from './questions';

const SPECIAL = '~=#{}:\\';
/** Escaped signs hide among the characters for private use while a question is taken apart. */
const HIDING_PLACE = 0xf700;

const hide = (text: string): string =>
  text.replace(/\\([~=#{}:\\n])/g, (_, sign: string) =>
    sign === 'n' ? ' ' : String.fromCharCode(HIDING_PLACE + SPECIAL.indexOf(sign)),
  );

function shown(text: string, isHtml: boolean): string {
  const restored = text
    .replace(/^\s*\[(html|moodle|plain|markdown)\]/, '')
    .replace(/[\uf700-\uf706]/g, (sign) => SPECIAL[sign.charCodeAt(0) - HIDING_PLACE]);
  return (isHtml ? plainText(restored) : restored).replaceAll('\n', ' ').trim();
}

function giftEntries(question: string): Omit<Draft, 'line'>[] {
  const [, title = '', before, inside, after] =
    /^\s*(?:::([^]*?)::)?([^{]*)\{([^}]*)\}([^]*)$/.exec(hide(question).slice(0, 20_000)) ?? [];
  if (inside === undefined || /^\s*(T|F|TRUE|FALSE)\s*(#|$)/.test(inside)) return [];
  const isHtml = !/^\s*\[(plain|markdown)\]/.test(before) && /^\s*\[html\]|<\/\w+>|<br/.test(before);
  const isNumber = /^\s*#(?!#)/.test(inside);
  const options = inside
    .replace(/####[^]*/, '')
    .replace(/^\s*#/, '')
    .split(/(?=[=~])/)
    .filter((option) => option.trim())
    .map((option) => {
      const [, sign, percent, text] = /^\s*([=~]?)\s*(?:%(-?[\d.]+)%)?([^#]*)/.exec(option)!;
      return {
        text: isNumber ? text.replace(/:.*|.*\.\..*/s, '') : text,
        weight: percent ? +percent : sign === '~' ? 0 : 100,
      };
    });
  if (options.length > 1 && options.every(({ text }) => text.includes('->'))) {
    return options
      .map(({ text }) => text.split('->').map((side) => shown(side, isHtml)))
      .filter(([clue]) => clue)
      .map(([clue, answer]) => ({ answer, clue }));
  }
  const clue = shown(after.trim() ? before + BLANK + after : before, isHtml) || shown(title, false);
  return [
    { ...rightOptions(options.map(({ text, weight }) => ({ text: shown(text, isHtml), weight }))), clue },
  ];
}

export function readGift(text: string): Reading {
  const questions: { line: number; category?: string; text: string }[] = [];
  let category: string | undefined;
  let isOpen = false;
  text.split('\n').forEach((line, at) => {
    if (/^\s*\/\//.test(line)) return;
    const path = /^\s*\$CATEGORY:(.*)/.exec(line)?.[1];
    if (path) category = categoryIn(path);
    const isText = !path && !!line.trim();
    // People leave out the empty line between questions of one line each.
    if (isText && isOpen && !/^\s*::/.test(line)) questions.at(-1)!.text += `\n${line}`;
    else if (isText) questions.push({ line: at + 1, category, text: line });
    isOpen = isText && !/\{.*[^\\]\}\s*$/.test(line.slice(-2000));
  });
  return readQuestions(
    questions.map(({ line, category, text }) => ({
      line,
      drafts: giftEntries(text).map((draft) => ({ ...draft, category })),
    })),
  );
}

/** The right option is named after "ANSWER:", has a star, or is given on a line that starts with ^. */
export function readAiken(text: string): Reading {
  const questions: { line: number; clue: string; options: Map<string, string>; answer?: string }[] = [];
  text.split('\n').forEach((raw, at) => {
    const [line, last] = [raw.trim(), questions.at(-1)];
    const [, star, letter = '', option] = /^(\*?)([A-Z])[.)]? +(.*)/i.exec(line) ?? [];
    const right = /^(?:correct )?answer: *(.*)|^\^ (.*)/i.exec(line);
    // "A tiger has…" is a question, unless options are due.
    const isOption = last && letter.toUpperCase().charCodeAt(0) === 65 + last.options.size;
    if (last && right)
      last.answer =
        right[2] ?? (/^[A-Z]\b/i.test(right[1]) ? last.options.get(right[1][0].toUpperCase()) : right[1]);
    else if (isOption) {
      last.options.set(letter.toUpperCase(), option.replace(/ ?\*$/, ''));
      if (star || option.endsWith('*')) last.answer ??= last.options.get(letter.toUpperCase());
    } else if (
      line &&
      last &&
      !last.options.size &&
      !last.answer &&
      last.line + last.clue.split('\n').length === at + 1 &&
      last.clue.length < 2000
    )
      last.clue += `\n${line}`;
    else if (line)
      questions.push({ line: at + 1, clue: line.replace(/^(\d+[.)]|#Q) +/, ''), options: new Map() });
  });
  return readQuestions(questions.map(({ line, clue, answer }) => ({ line, drafts: [{ answer, clue }] })));
}
