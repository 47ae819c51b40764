import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { describe, expect, it } from 'vitest';
import { importList } from '../../dist/esm/lists.js';
import { readScoreFile } from '../../dist/esm/scores.js';
import { GAMES } from '../../scripts/games.js';
import { filesIn, inRoot, readText, ROOT } from '../../scripts/project.js';
import { find, useChromium } from './chromium.js';
import { codeBlocks } from './docs.js';

const world = useChromium();
/** Without the viewport line, a phone lays a page out 980 px wide. */
const PHONE = { width: 360, height: 740, isMobile: true };
const DOCS = [
  'README.md',
  ...readdirSync(inRoot('docs')).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];
const blocksIn = (language) => DOCS.flatMap((file) => codeBlocks(file, language).map((code) => [file, code]));
const matches = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

describe('the docs', () => {
  it.each(blocksIn('html'))(
    '%s has a snippet whose games start, at a phone’s width (%#)',
    async (_, code) => {
      const { site } = world;
      const page = await world.open(site.url(site.write('snippet.html', `<!doctype html>${code}`)), PHONE);
      const tags = GAMES.filter((tag) => code.includes(`<${tag}`) || code.includes(`="${tag}"`));
      expect([tags.length > 0, code]).toEqual([true, expect.stringContaining('<meta charset="utf-8" />')]);
      for (const tag of tags) await find(page, `${tag} >>> .bar`);
      expect(await page.evaluate(() => document.documentElement.clientWidth)).toBe(PHONE.width);
    },
  );

  it.each(blocksIn('js').filter(([, code]) => code.includes('// →')))(
    '%s has a program that prints what it says',
    (_, code) => {
      const printed = execFileSync(process.execPath, ['--input-type=module'], {
        cwd: ROOT,
        input: code,
        encoding: 'utf8',
      });
      expect(printed.trim()).toBe(/\/\/ → (.*)/.exec(code)[1]);
    },
  );

  const lists = ['text', 'csv', 'json', 'xml'].flatMap((form) => codeBlocks('docs/lists.md', form));
  const term = lists.find((list) => list.includes('HALF TERM'));

  it('have a term that reads as shown', async () => {
    const { entries, problems } = await importList(term);
    const listOf = (name) => entries.flatMap(({ answer, category }) => (category === name ? answer : []));
    const names = [...new Set(entries.map(({ category }) => category))];
    expect([names.map((name) => `${name}: ${listOf(name)}`), problems.map(({ code }) => code)]).toEqual([
      [
        'Week 1 (ai) – Red: rain,tail,paid',
        'Week 1 (ai) – Green group: afraid,explain',
        'Week 2 (oa) – Red: boat,coat,road',
        'Week 2 (oa) – Green group: throat,approach',
      ],
      ['prose', 'holiday'],
    ]);
  });

  it.each(lists.filter((list) => list !== term))('have a list that reads as shown (%#)', async (list) => {
    const { entries, problems } = await importList(list);
    expect([entries.map(({ answer }) => answer), problems]).toEqual([['tiger', 'owl'], []]);
  });

  it('have a Score.txt that loads', () => {
    expect(readScoreFile(codeBlocks('docs/scores.md', 'text')[0])).toMatchObject([
      { player: 'Sam', best: 40 },
    ]);
  });

  it('name every part and CSS property', () => {
    const source = filesIn('src')
      .map((file) => readFileSync(file, 'utf8'))
      .join('\n');
    const names = [
      ...matches(source, /\bpart(?:="|: ')([a-z-]+)/g),
      ...matches(source, /var\((--game-[a-z-]+)/g),
    ];
    const docs = readText('docs/interface.md') + readText('docs/inspector.md');
    expect(names.length).toBeGreaterThan(30);
    expect(names.filter((name) => !docs.includes(`\`${name}\``))).toEqual([]);
  });

  it.each(DOCS)('%s has no dead link', (file) => {
    const anchorsOf = (path) =>
      matches(readFileSync(path, 'utf8'), /^#+ (.*)/gm).map((heading) =>
        heading
          .toLowerCase()
          .replace(/[^\w -]/g, '')
          .replaceAll(' ', '-'),
      );
    const isDead = (link) => {
      const [name, anchor] = link.split('#');
      const path = name ? inRoot(dirname(file), name) : inRoot(file);
      return !existsSync(path) || (anchor && !anchorsOf(path).includes(anchor));
    };
    expect(matches(readText(file), /\]\(([^)]+)\)/g).filter(isDead)).toEqual([]);
  });
});
