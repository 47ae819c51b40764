import fc from 'fast-check';
import { deflateSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { readText } from '../../scripts/project.js';
import { newActivity } from '../../src/builder/library/activity';
import { toPublished } from '../../src/builder/output/published';
import { paperQrOf, qrOf } from '../../src/builder/output/qr';
import { ATTRIBUTES } from '../../src/publish/attributes';
import { fromBase36, toBase36 } from '../../src/publish/base36';
import { playerUrl } from '../../src/publish/link';
import { packLink, unpackLink } from '../../src/publish/link-packing';
import { pack } from '../../src/publish/packing';
import { drawQrCode, qrCode } from '../../src/publish/qr-code';
import { SCIENCE } from './science-words';

const PLAYER = 'https://school.example/games/play.html';
const open = (packed) => unpackLink(packed, ATTRIBUTES);
const hashOf = (link) => new URL(link).hash.slice(1);
const activity = { game: 'fill-blanks', title: 'Owls', attributes: { phrases: '["owl"]' }, isRead: true };

it('base 36 gives any bytes back', () => {
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 40 }), (bytes) => {
      expect(toBase36(bytes)).toMatch(/^[\dA-Z]*$/);
      expect(fromBase36(toBase36(bytes))).toEqual(bytes);
    }),
  );
});

describe('a link', () => {
  it('gives any text back exactly', async () => {
    const part = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.constantFrom('\0', '\x08', '","', 'lang":"en', '\\'),
    );
    const text = fc.array(part, { maxLength: 5 }).map((parts) => parts.join(''));
    await fc.assert(
      fc.asyncProperty(text, text, async (title, phrases) => {
        const given = { game: 'fill-blanks', title, attributes: { phrases } };
        expect(await open(await packLink(given))).toEqual(given);
      }),
    );
  });

  it('opens in lower case, and with a sentence’s end after it', async () => {
    const packed = await packLink(activity);
    for (const pasted of [packed.toLowerCase(), `${packed}).`]) expect(await open(pasted)).toEqual(activity);
  });

  it('is refused wherever it is cut', async () => {
    const packed = await packLink(activity);
    for (let end = 1; end < packed.length; end++)
      await expect(open(packed.slice(0, end))).rejects.toMatchObject({ code: 'damaged' });
  });

  it('is refused where its abbreviations stand for too much', async () => {
    const packed = `2.${toBase36(deflateSync('\x04'.repeat(1_000_000)))}`;
    await expect(open(packed)).rejects.toMatchObject({ code: 'large' });
  });

  it('of version 2 holds what the same link of version 1 does', async () => {
    const fixture = (version) => hashOf(readText(`tests/fixtures/formats/${version}/link.txt`));
    expect(await open(fixture(2))).toEqual(await open(fixture(1)));
  });

  it('of version 2 keeps every abbreviation', async () => {
    for (const { packed, holds } of JSON.parse(readText('tests/fixtures/formats/2/links.json')))
      expect(await open(packed)).toEqual(holds);
  });
});

describe('a QR code', () => {
  it('of 20 words with sentence clues fits a projector, in fewer modules than version 1 needs', async () => {
    const rows = SCIENCE.map((entry, at) => ({ id: `${at}`, ...entry }));
    const science = {
      ...newActivity('fill-blanks'),
      title: 'Year 4 science',
      storageKey: 'fill-blanks:k3j9x0a7',
      rows,
    };
    const link = await playerUrl(PLAYER, toPublished(science, String));
    const before = drawQrCode(`${PLAYER}#${await pack(await open(hashOf(link)))}`);
    expect(qrOf(link).modules).toBeLessThanOrEqual(109);
    expect(before.modules).toBeGreaterThanOrEqual(117);
  });

  it('may be larger on paper than on a screen', () => {
    const sizes = (length) =>
      [qrOf, paperQrOf].map((of) => of(`${PLAYER}#2.${'A'.repeat(length)}`)?.millimetres);
    expect([10, 1750, 1850, 2900, 3000].map(sizes)).toEqual([
      [24, 24],
      [57, 57],
      [undefined, 59],
      [undefined, 71],
      [undefined, undefined],
    ]);
  });

  it('is nothing where the link is too long for any', () => {
    expect([2953, 2954, 100_000].map((length) => !!qrCode('a'.repeat(length)))).toEqual([true, false, false]);
  });
});
