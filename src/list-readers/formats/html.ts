import { Parser } from 'htmlparser2';

const BLOCK = /^(p|div|br|li|ul|ol|tr|td|th|table|h[1-6]|hr|blockquote|pre|dd|dt)$/i;
const UNSEEN = /^(script|style|rt|rp)$/i;
/** Tags are taken out first: given thousands that never close, the parser takes the square of their number. */
const PIECE = /<!--[^]*?(?:-->|$)|<(\/?)([a-z][\w:-]*)(?=[\s/>])[^<>]*>|[^<]+|</gi;

/** The words of a piece of HTML, on one line. */
export function plainText(html: string): string {
  let text = '';
  let isUnseen = false;
  for (const [piece, closes, name] of html.matchAll(PIECE)) {
    if (name && UNSEEN.test(name)) isUnseen = !closes;
    else if (name) text += BLOCK.test(name) ? ' ' : '';
    else if (!isUnseen && !piece.startsWith('<!--')) text += piece;
  }
  if (!text.includes('&')) return text.replaceAll('\n', ' ');
  let decoded = '';
  new Parser({ ontext: (piece) => (decoded += piece) }).end(text.replaceAll('<', '&lt;'));
  return decoded.replaceAll('\n', ' ');
}
