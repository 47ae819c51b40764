import { expect } from 'vitest';
import { eventually, textOf } from './chromium.js';

/** The builder's field with that label. */
export const field = (page, label) =>
  page.waitForFunction(
    (label) =>
      [...document.querySelectorAll('label.field')].find(({ firstChild }) =>
        firstChild.textContent.startsWith(label),
      )?.control,
    {},
    label,
  );

/** Pastes over a field's text, through the clipboard. */
export async function fill(page, label, text) {
  await page.evaluate((text) => {
    const onCopy = (event) => (event.clipboardData.setData('text/plain', text), event.preventDefault());
    document.addEventListener('copy', onCopy, { once: true });
    document.execCommand('copy');
  }, text);
  const input = await field(page, label);
  await input.evaluate((element) => element.select());
  await input.focus();
  await page.keyboard.press('Insert', { commands: ['Paste'] });
}

export async function paste(page, list, words) {
  await fill(page, 'Paste', list);
  await eventually(async () =>
    expect(await textOf(page, '.step:nth-child(2)')).toContain(`${words} ready to play`),
  );
}

export const dropFiles = async (page, ...paths) => (await page.$('input[multiple]')).uploadFile(...paths);

export const tableOf = (page) =>
  page.$$eval('.words tbody tr:has(th)', (rows) =>
    rows.map((row) => [...row.querySelectorAll('input[dir]')].map(({ value }) => value).join('/')),
  );
