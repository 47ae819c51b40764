const ENTITIES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};
// XML has no way to write most control characters, or half a surrogate pair.
const UNWRITABLE = /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/** Text for HTML or XML, between tags or in an attribute. */
export const escaped = (text: string, special = /[&<>"']/g): string =>
  text.replace(UNWRITABLE, '').replace(special, (character) => ENTITIES[character]);

/** An attribute in whichever quotes leave its value easier to read. */
export function attribute(name: string, value: string): string {
  if (!value) return name;
  return value.includes('"')
    ? `${name}='${escaped(value, /[&<>']/g)}'`
    : `${name}="${escaped(value, /[&<>]/g)}"`;
}

/** A script that cannot end, or swallow, its own element. Both sequences stand only in its strings and patterns. */
export const inlineScript = (code: string): string =>
  `<script>${code.replace(/<\/(script)/gi, '<\\/$1').replaceAll('<!--', '\\x3c!--')}</script>`;

/** The licence texts that the scripts in a single file point to. With a paragraph a line, they compress as one. */
export const noticesComment = (notices: string): string =>
  `<!-- NOTICES.txt\n\n${notices.replace(/(\S)\n(?=\S)/g, '$1 ').replaceAll('--', '- -')}-->`;
