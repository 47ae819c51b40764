/** Tells whether the text was copied. A frame needs its page's permission for that. */
export function copyText(text: string, tell: (isCopied: boolean) => void): void {
  const copy = async (): Promise<void> => navigator.clipboard.writeText(text);
  copy().then(
    () => tell(true),
    () => tell(false),
  );
}

/** Selects an element's text for the user to copy, once it has been drawn. */
export function selectSoon(find: () => Element | null | undefined): void {
  setTimeout(() => {
    const element = find();
    if (element) getSelection()?.selectAllChildren(element);
  });
}
