import { encode } from 'uqr';
import { qrCode } from '../../publish/link';

/** With its border, such a code has 125 modules a side: five pixels each in a laptop's window, and 56 mm on paper. */
const MAX_LENGTH = 1273;

export interface Qr {
  svg: string;
  address: string;
  /** On each side, with the border. */
  modules: number;
}

let last: [link: string, qr: Qr] | undefined;

/** Nothing where the code would be too fine to scan. */
export function qrOf(link: string | undefined): Qr | undefined {
  if (!link || link.length > MAX_LENGTH) return undefined;
  if (last?.[0] !== link) {
    const svg = qrCode(link)!;
    const modules = encode(link, { ecc: 'L', border: 4 }).size;
    last = [link, { svg, address: `data:image/svg+xml,${encodeURIComponent(svg)}`, modules }];
  }
  return last[1];
}

/** The address as a link for pupils, where it is one. */
export function webAddress(text: string): string | undefined {
  try {
    const { href, protocol } = new URL(text.trim());
    return /^https?:$/.test(protocol) ? href : undefined;
  } catch {
    return undefined;
  }
}
