// Finds a link to one of our games or class pages.
const LINK = /https?:\/\/[^\s#"<>]+#(\d\.[\w-]{40,})/;
/** What a shortcut file or a frame's code has around its link. */
const MAX_AROUND = 400;

/** The packed part of the link, where the text is little more than one. */
export function linkIn(text: string): string | undefined {
  const [link = '', packed] = LINK.exec(text) ?? [];
  return text.length - link.length <= MAX_AROUND ? packed : undefined;
}
