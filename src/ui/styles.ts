const sheets = new Map<string, CSSStyleSheet>();

function sheetOf(css: string): CSSStyleSheet {
  if (!sheets.has(css)) sheets.set(css, new CSSStyleSheet()).get(css)!.replaceSync(css);
  return sheets.get(css)!;
}

/**
 * Styles an element's shadow root, in a way that a strict CSP allows.
 * Stencil's `styleUrls` would copy the sheets that the games share into each of them.
 */
export function adoptStyles(host: HTMLElement, ...css: string[]): void {
  host.shadowRoot!.adoptedStyleSheets = css.map(sheetOf);
}
