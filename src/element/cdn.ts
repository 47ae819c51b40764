// What a CDN serves at the package's short address. A game looks for list-readers.js beside its own script, and beside
// that address it would find somebody else's package. So this loads the games from their full address.
const own = document.currentScript as HTMLScriptElement;
const address = new URL(own.src);
address.pathname = address.pathname.replace(
  /(\/dist\/browser\/[^/]*|\/)?$/,
  '/dist/browser/classroom-games.js',
);
own.after(Object.assign(document.createElement('script'), { src: address.href, nonce: own.nonce }));

export {};
