// The check of CSS and APIs against the oldest browsers, through the project's own ESLint config.
import { ESLint } from 'eslint';
import { describe, expect, it } from 'vitest';
import { OLDEST } from '../../scripts/browsers.js';
import { filesIn, readText, ROOT } from '../../scripts/project.js';

const eslint = new ESLint({ cwd: ROOT, ruleFilter: ({ ruleId }) => ruleId.startsWith('compat/') });
const faultsIn = async (filePath, code) =>
  (await eslint.lintText(code, { filePath }))[0].messages.map(({ message }) => message).join('\n');

describe.each(['src/any.css', 'www/any.css'])('in %s', (file) => {
  it.each([
    ['a { field-sizing: content }', 'field-sizing is not in Chrome 111'],
    ['a { user-select: none }', 'user-select is not in Safari 16.4'],
    ['a { colour: red }', 'does not have colour'],
    ['a { grid-template-columns: subgrid }', 'subgrid is not in Chrome 111, Edge 111.'],
    ['a { text-decoration: underline wavy }', 'wavy'],
    ['a { color: light-dark(red, blue) }', 'light-dark'],
    ['a { color: rgb(from red r g b) }', 'relative_syntax'],
    ['a { content: "*" / "star" }', 'alt_text'],
    ['a { --width: round(1.5px, 1px) }', 'round'],
    ['a { width: var(--width, 2rcap) }', 'rcap'],
    ['a:dir(rtl) { top: 0 }', 'selectors.dir'],
    ['a::details-content { top: 0 }', 'details-content'],
    ['a { b { top: 0 } }', 'nesting'],
    ['@starting-style { a { top: 0 } }', 'starting-style'],
    ['@media (scripting: none) { a { top: 0 } }', 'scripting'],
    ['@container style(--on: 1) { a { top: 0 } }', 'style_queries'],
  ])('refuses %s', async (code, fault) => expect(await faultsIn(file, code)).toContain(fault));

  it.each([
    'a:has(b) { width: 2cqw; color: color-mix(in srgb, red, blue) }',
    'a { -webkit-user-select: none; user-select: none }',
    'a {\n/* eslint-disable-next-line compat/css -- Harmless. */\ntext-wrap: pretty }',
  ])('takes %s', async (code) => expect(await faultsIn(file, code)).toBe(''));
});

// Types need a file that the project has.
const TSX = filesIn('src').find((file) => file.endsWith('.tsx'));

describe.each([
  ['src', TSX],
  ['www', 'www/any.js'],
])('in a script of %s', (_, file) => {
  it.each([
    ['requestIdleCallback(() => {})', 'requestIdleCallback is not in Safari 16.4'],
    ['globalThis.scheduler', 'scheduler'],
    ['new CloseWatcher()', 'CloseWatcher'],
    ['Promise.withResolvers()', 'withResolvers'],
    ['URL.canParse("a")', 'canParse'],
    ['new Intl.DurationFormat()', 'DurationFormat'],
    ['new Set([1]).union(new Set())', 'Set.union'],
    ['[1].values().map(String)', 'Iterator.map'],
    ['document.querySelector("div")?.checkVisibility()', 'checkVisibility'],
    ['const { startViewTransition } = document', 'startViewTransition'],
    ['document.body.focus({ focusVisible: true })', 'focusVisible'],
    ['document.body.addEventListener("scrollend", () => {})', 'scrollend'],
    ['document.body.style.viewTransitionName = "a"', 'view-transition-name'],
  ])('refuses %s', async (code, fault) => expect(await faultsIn(file, code)).toContain(fault));

  it('takes what is old enough, and names of its own', async () => {
    const code = `const scheduler = { union() {} }; scheduler.union(); [1].findLast(Boolean); structuredClone(1); export {};`;
    expect(await faultsIn(file, code)).toBe('');
  });
});

it.each([
  ['<search />', 'elements.search'],
  ['<div popover="auto" />', 'popover'],
  ['<div style={{ textWrap: "balance" }} />', 'text-wrap'],
])('refuses %s', async (code, fault) => expect(await faultsIn(TSX, code)).toContain(fault));

it.each(['docs/platforms.md', 'www/browser-check.js'])('%s names the same browsers', (file) => {
  const { chrome, edge, firefox, safari, safari_ios } = OLDEST;
  expect([edge, safari_ios]).toEqual([chrome, safari]);
  expect(readText(file)).toMatch(
    new RegExp(`Chrome or Edge ${chrome}, Firefox ${firefox}(,| or) Safari ${safari}`),
  );
});
