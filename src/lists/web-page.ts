const PAGE_START =
  /^\s*(<\?xml[^>]*>\s*)?(<!--[^]*?-->\s*)?<(!doctype html|html|head|body|meta|title|div|h1|table|script|link|style|center)\b[^>]*>(?!\s*[\t|,;:=–-])/i;

/** A computing teacher's list may start with `<html>` too, but closes no such tag. */
export const isWebPage = (text: string): boolean =>
  PAGE_START.test(text.slice(0, 5000)) &&
  /<!doctype html[^<>]*>\s*<[^<>]*>.|[^\n]<\/(html|head|body|title|h1|td|script|ul)>|<\/(div|body)>\s*<\/(div|body|html)>/i.test(
    text,
  );
