// Each format's own signs, in random order. tests/bench/lists.js times long runs of them.
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { importList } from '../../src/list-readers';
import { workbook } from './list-files';

const element = (name, inside = '') => `<${name}>${inside}</${name}>`;
const FORMATS = {
  GIFT: [
    (text) => `Q? {=a}\n\n${text}`,
    [...':{}=~#%1.\\ \n*<&a', '::', '->', '<b>', '</b>', '[html]', '{1:SA:', '$CATEGORY:'],
  ],
  Aiken: [
    (text) => `Q?\nA. a\nB. b\nANSWER: A\n${text}`,
    [...'\n *aA?', '\nA. ', '\nB. ', '\nANSWER:', '\n^ '],
  ],
  Anki: [
    (text) => `#html:true\n${text}`,
    [...'{}"\t\n#,a <&', '{{c1::', '}}', '::', '#separator:', '#deck column:', '1'],
  ],
  'embedded answers': [
    (text) =>
      `<quiz><question type="cloze">${element('questiontext', element('text', text))}</question></quiz>`,
    [...'{}\\~=#*%1a:', '{1:SA:', '{:NM:', '{1:MC:', '&amp;'],
  ],
  xlsx: [
    (text) =>
      workbook({ A: [] }, { 'xl/worksheets/sheet0.xml': element('worksheet', element('sheetData', text)) }),
    [
      '<row>',
      '<row r="-1">',
      '</row>',
      '<c>',
      '<c r="B2" s="9">',
      '<c r="!" t="s">',
      '</c>',
      '<c r="A1"/>',
      '<v>1</v>',
      '<v>a</v>',
    ],
  ],
  H5P: [
    (text) =>
      zipSync({
        'h5p.json': Buffer.from('{"mainLibrary": "H5P.Blanks"}'),
        'content/content.json': Buffer.from(JSON.stringify({ questions: [text] })),
      }),
    [...'*/:\\<a ', '<br>', '</p>'],
  ],
};

async function readsOrRefuses(data) {
  const result = await importList(data).catch((error) => error);
  if (result instanceof Error)
    expect(result).toMatchObject({ code: expect.stringMatching(/^(list|xlsx|xml|zip|h5p)-/) });
  else expect(result.entries.every(({ answer }) => /[\p{L}\p{Nd}]/u.test(answer))).toBe(true);
}

it.each(Object.keys(FORMATS))('gives words or a refusal for any run of the signs of %s', async (name) => {
  const [write, signs] = FORMATS[name];
  const text = fc.string({ unit: fc.constantFrom(...signs), maxLength: 30, size: 'max' });
  await fc.assert(fc.asyncProperty(text.map(write), readsOrRefuses));
});

it('gives words or a refusal for JSON of any shape', async () => {
  const name = fc.constantFrom('', ' ', 'word', 'clue', 'words', 'title', 'question', 'options', 'x');
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom('owl', ' ', 1, null),
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(name, tie('value'), { maxKeys: 3 }),
    ),
  }));
  await fc.assert(fc.asyncProperty(value, (json) => readsOrRefuses(JSON.stringify(json))));
});
