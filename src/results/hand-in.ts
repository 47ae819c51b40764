import type { Option } from '../core/options';

const GAPS = /(?:\{|%7B)(code|player|percent)(?:\}|%7D)/gi;

export const handInLink = (
  address: string,
  values: { code: string; player: string; percent: number },
): string =>
  address.replace(GAPS, (_, name: string) =>
    // The round trip mends half an emoji, which `encodeURIComponent` refuses.
    encodeURIComponent(
      new TextDecoder().decode(new TextEncoder().encode(`${values[name.toLowerCase() as 'code']}`)),
    ),
  );

/** The screen names the host, so no gap and no user name may change or disguise it. */
export const handInAddress: Option<string> = {
  read(text) {
    const address = text.trim();
    try {
      return /^https:\/\/[^\s/?#\\@{%]+([/?#]|$)/i.test(address) && new URL(address) ? address : undefined;
    } catch {
      return undefined;
    }
  },
  takes: { key: 'takesHttps' },
  isCosmetic: true,
};
