import { Parser } from 'htmlparser2';

const BLOCK = /^(p|div|br|li|ul|ol|tr|td|th|table|h[1-6]|hr|blockquote|pre|dd|dt)$/;
const UNSEEN = /^(script|style|rt|rp)$/;

/** The words of a piece of HTML, on one line. */
export function plainText(html: string): string {
  if (!/[<&]/.test(html)) return html.replaceAll('\n', ' ');
  let text = '';
  let unseen = 0;
  const onTag = (name: string, step: number): void => {
    if (UNSEEN.test(name)) unseen += step;
    if (BLOCK.test(name)) text += ' ';
  };
  new Parser({
    onopentagname: (name) => onTag(name, 1),
    onclosetag: (name) => onTag(name, -1),
    ontext(piece) {
      if (!unseen) text += piece;
    },
  }).end(html);
  return text.replaceAll('\n', ' ');
}
