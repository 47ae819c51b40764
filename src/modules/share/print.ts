/** Prints a text alone, from a hidden frame inside `parent`. Returns false where the browser refuses. */
export function printText(parent: ParentNode, text: string, dir: string): boolean {
  const frame = Object.assign(document.createElement('iframe'), { className: 'unseen', inert: true });
  // A sandboxed frame may ignore `print()` without an error.
  let isPrinting = false;
  parent.append(frame);
  try {
    const page = frame.contentWindow!;
    const { body } = page.document;
    Object.assign(body, { textContent: text, dir });
    Object.assign(body.style, { whiteSpace: 'pre-line', font: '14pt/1.6 sans-serif' });
    page.onbeforeprint = () => (isPrinting = true);
    page.onafterprint = () => setTimeout(() => frame.remove());
    page.print();
  } catch {
    frame.remove();
  }
  return isPrinting;
}
