import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { storageLasts } from '../../src/browser/lasting';
import { fakeStorage } from './storage';

const ANOTHER_ORIGIN = {
  get document() {
    throw new DOMException('Blocked', 'SecurityError');
  },
};
const stub = (globals) => Object.entries(globals).forEach(([name, value]) => vi.stubGlobal(name, value));
const newTab = () => stub({ sessionStorage: fakeStorage() });
const newAddress = () => stub({ localStorage: fakeStorage(), sessionStorage: fakeStorage() });
const asLink = () => stub({ document: { querySelector: () => null } });
const inWebKit = () => stub({ navigator: { vendor: 'Apple Computer, Inc.' } });

beforeEach(() => {
  newAddress();
  stub({ top: { document: {} }, navigator: { vendor: '' }, document: { querySelector: () => ({}) } });
});
afterEach(() => vi.unstubAllGlobals());

it('storage lasts in a page of its own, in WebKit too, and no marker is left', () => {
  inWebKit();
  expect([storageLasts(), Object.keys(localStorage)]).toEqual([true, []]);
});

it('storage that is blocked does not last', () => {
  stub({ localStorage: null });
  expect(storageLasts()).toBe(false);
});

describe('in a frame under another origin', () => {
  beforeEach(() => stub({ top: ANOTHER_ORIGIN }));

  it('a file’s storage lasts once another tab has seen it, and a reload proves nothing', () => {
    expect([storageLasts(), storageLasts()]).toEqual([false, false]);
    newTab();
    expect([storageLasts(), storageLasts()]).toEqual([true, true]);
  });

  it('it never lasts where the address changes', () => {
    storageLasts();
    newAddress();
    expect(storageLasts()).toBe(false);
  });

  it('a link’s storage lasts at once, but not in WebKit', () => {
    asLink();
    expect(storageLasts()).toBe(true);
    inWebKit();
    expect(storageLasts()).toBe(false);
  });
});
