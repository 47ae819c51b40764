// The only plain script in builder.html. It runs the rest, which the page holds deflated to stay small enough to mail.
const packed = document.querySelector<HTMLScriptElement>('#packed')!;

const text = atob(packed.text);
const bytes = new Uint8Array(text.length);
// `Uint8Array.from` takes many times as long over a megabyte.
for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);

void new Response(new Response(bytes).body!.pipeThrough(new DecompressionStream('deflate')))
  .text()
  .then((code) => packed.replaceWith(Object.assign(document.createElement('script'), { text: code })));

export {};
