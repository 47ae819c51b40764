// Writes the docs as web pages, so that a hosted site has its own manual.
import { marked } from 'marked';
import { gfmHeadingId } from 'marked-gfm-heading-id';
import { cpSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';
import { inRoot, readText } from '../project.js';

const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync(inRoot('docs')).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];

const nameOf = (page) => posix.basename(page).replace('README', 'index').replace(/md$/, 'html').toLowerCase();

/** Where a link or a picture of `page` leads in the manual. The source is not on the site, so a link to it leads nowhere. */
function addressOf(href, page) {
  if (/^(#|\w+:)/.test(href)) return href;
  const [path, hash] = posix.join(posix.dirname(page), href).split(/(?=#)/);
  if (PAGES.includes(path)) return nameOf(path) + (hash ?? '');
  return /^docs\/(pictures|charts)\//.test(path) ? path.slice('docs/'.length) : undefined;
}

marked.use(gfmHeadingId());

function htmlOf(page) {
  const text = readText(page);
  const body = marked.parse(text, {
    walkTokens(token) {
      if (token.type !== 'link' && token.type !== 'image') return;
      token.href = addressOf(token.href, page);
      if (!token.href) token.type = 'text';
    },
  });
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${/^# (.*)/.exec(text)[1]}</title>
<link rel="icon" href="../icon.svg">
<link rel="stylesheet" href="../site.css">
<link rel="stylesheet" href="../manual.css">
<nav><a href="../index.html">Games</a> <a href="../builder.html">Builder</a> <a href="../inspector.html">Inspector</a> <a href="index.html#docs">Manual</a></nav>
<main>${body.replaceAll('<table>', '<table tabindex="0">')}</main>
`;
}

export function writeManual() {
  const folder = (name = '') => inRoot('dist/site/manual', name);
  mkdirSync(folder(), { recursive: true });
  for (const page of PAGES) writeFileSync(folder(nameOf(page)), htmlOf(page));
  for (const name of ['pictures', 'charts'])
    cpSync(inRoot('docs', name), folder(name), { recursive: true, filter: (file) => !file.endsWith('.js') });
}
