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
  await eventually(async () => expect(await textOf(page, '.step')).toContain(`${words} ready to play`));
}

export const dropFiles = async (page, ...paths) =>
  (await page.waitForSelector('input[multiple]')).uploadFile(...paths);

/** Drags files or folders from a disk onto an element. */
export async function dragOnto(page, selector, ...files) {
  const target = await page.waitForSelector(selector);
  await target.scrollIntoView();
  const session = await page.createCDPSession();
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', {
      type,
      ...(await target.clickablePoint()),
      data: { items: [], files, dragOperationsMask: 1 },
    });
}

export const valueOf = async (page, label) => (await field(page, label)).evaluate(({ value }) => value);

export const expectTable = (page, rows) => eventually(async () => expect(await tableOf(page)).toEqual(rows));

export const expectText = (page, selector, text) =>
  eventually(async () => expect(await textOf(page, selector)).toMatch(text));

export const namesInLibrary = (page) =>
  page.$$eval('.activity .name', (names) => names.map(({ textContent }) => textContent));

export const tableOf = (page) =>
  page.$$eval('.words tbody tr:has(th)', (rows) =>
    rows.map((row) => [...row.querySelectorAll('textarea')].map(({ value }) => value).join('/')),
  );
