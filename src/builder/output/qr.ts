import { drawQrCode } from '../../publish/qr-code';

/** Five pixels each in a laptop's window. */
const MAX_SCREEN_MODULES = 125;
/** That is 71 mm, and four pixels each for a phone whose picture is 1,080 wide. */
const MAX_PAPER_MODULES = 157;
/** A phone reads modules of this size from a hand's length. */
const MODULE_MM = 0.45;
const MIN_MM = 24;
const MAX_REMEMBERED = 100;

export interface Qr {
  svg: string;
  address: string;
  /** On each side, with the border. */
  modules: number;
  /** The least width at which to print it. */
  millimetres: number;
}

/** Each render asks again, for every activity that is being printed. */
const drawn = new Map<string, Qr>();

function draw(link: string): Qr | undefined {
  const code = drawQrCode(link);
  return (
    code && {
      ...code,
      address: `data:image/svg+xml,${encodeURIComponent(code.svg)}`,
      millimetres: Math.max(MIN_MM, Math.ceil(code.modules * MODULE_MM)),
    }
  );
}

function qrWithin(maxModules: number, link: string | undefined): Qr | undefined {
  if (!link) return undefined;
  const qr = drawn.get(link) ?? draw(link);
  if (!qr) return undefined;
  if (drawn.set(link, qr).size > MAX_REMEMBERED) drawn.delete([...drawn.keys()][0]);
  return qr.modules <= maxModules ? qr : undefined;
}

/** Nothing where the code would be too fine to scan from a projector. */
export const qrOf = (link: string | undefined): Qr | undefined => qrWithin(MAX_SCREEN_MODULES, link);

/** Nothing where the code would be too large for a sheet. */
export const paperQrOf = (link: string | undefined): Qr | undefined => qrWithin(MAX_PAPER_MODULES, link);

/** The address as a link for pupils, where it is one. */
export function webAddress(text: string): string | undefined {
  try {
    const { href, protocol } = new URL(text.trim());
    return /^https?:$/.test(protocol) ? href : undefined;
  } catch {
    return undefined;
  }
}
