import { generate, mode } from 'lean-qr';
import { toSvgSource } from 'lean-qr/extras/svg';

/** The largest QR code holds this many digits, and fewer of anything else. */
const MAX_LENGTH = 7089;
const BORDER = 4;
/** The library gives each part of a link the tightest of these. */
const modes = [mode.numeric, mode.alphaNumeric, mode.ascii, mode.utf8];

/** A link's QR code and the modules on each side with its border, or nothing where it is too long for one. */
export function drawQrCode(link: string): { svg: string; modules: number } | undefined {
  if (link.length > MAX_LENGTH) return undefined;
  try {
    const code = generate(link, { modes });
    return {
      svg: toSvgSource(code, { pad: BORDER, off: 'white', scale: 10 }),
      modules: code.size + 2 * BORDER,
    };
  } catch {
    return undefined;
  }
}

/** A link's QR code as SVG, or nothing where it is too long for one. */
export const qrCode = (link: string): string | undefined => drawQrCode(link)?.svg;
