import { Parser } from 'htmlparser2';
import type { Draft, Reading } from '../entry';
import { plainText } from './html';
import { ImportError } from './refusal';

/** Moodle's code for a definition in plain text. */
const PLAIN_FORMAT = '2';

/** Reads a Moodle glossary export. The parser knows no DTD, so no entity is ever fetched or expanded. */
export function readGlossary(xml: string): Reading {
  if (!/<glossary[\s>]/i.test(xml)) throw new ImportError('xml-unknown');
  if (!/<\/glossary\s*>/i.test(xml)) throw new ImportError('xml-cut-short');
  const found: { line: number; fields: Map<string, string> }[] = [];
  const path: string[] = [];
  let [name, line, counted] = ['', 1, 0];

  const parser: Parser = new Parser(
    {
      onopentagname(tag) {
        // A glossary nests six deep; the parser's cost grows with the square of the depth.
        if (path.push(tag) > 100) throw new ImportError('xml-unknown');
        if (tag !== 'entry') return;
        for (; counted < parser.startIndex; counted++) if (xml[counted] === '\n') line++;
        found.push({ line, fields: new Map() });
      },
      onclosetag: () => void path.pop(),
      ontext(text) {
        if (path.at(-2) === 'info' && path.at(-1) === 'name') name += text;
        const depth = path.lastIndexOf('entry');
        if (depth < 0) return;
        const [{ fields }, field] = [found.at(-1)!, path[depth + 1]];
        fields.set(field, (fields.get(field) ?? '') + text);
      },
    },
    { xmlMode: true, lowerCaseTags: true },
  );
  parser.end(xml);

  const drafts = found.map(({ line, fields }): Draft => {
    const definition = fields.get('definition') ?? '';
    const clue = fields.get('format')?.trim() === PLAIN_FORMAT ? definition : plainText(definition);
    return { line, answer: fields.get('concept')?.replaceAll('\n', ' '), clue, category: name };
  });
  return { drafts, problems: [], assumed: { columns: ['answer', 'clue', 'category'] } };
}
