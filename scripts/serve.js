import { createServer } from 'node:http';
import { readFile } from 'node:fs/promises';
import { extname, join, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { inRoot } from './project.js';

const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.json': 'application/json',
};

/** Answers a request with a file of the folder. `changePage` may rewrite an HTML file's text. */
export async function sendFile(folder, request, response, changePage) {
  try {
    const path = decodeURIComponent(new URL(request.url, 'http://localhost').pathname);
    const file = join(folder, path.endsWith('/') ? `${path}index.html` : path);
    if (!file.startsWith(join(folder, sep))) throw new Error('outside the folder');
    const bytes = await readFile(file);
    const content = changePage && file.endsWith('.html') ? changePage(String(bytes)) : bytes;
    response.writeHead(200, { 'content-type': TYPES[extname(file)] ?? 'text/plain' }).end(content);
  } catch {
    response.writeHead(404).end('Not found');
  }
}

/** Listens on loopback alone. Port 0 is any free one. */
export function listen(handler, port = 0) {
  const server = createServer(handler);
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return new Promise((resolve, reject) => {
    server.on('error', reject);
    server.listen(port, '127.0.0.1', () =>
      resolve({ origin: `http://127.0.0.1:${server.address().port}`, close }),
    );
  });
}

/** Listens at `PORT` or 3333, or at any free port where that one is taken. */
export async function serveSite(handler) {
  const server = await listen(handler, Number(process.env.PORT ?? 3333)).catch(() => listen(handler));
  console.log(`The games are at ${server.origin}/ (Ctrl+C stops the server).`);
  return server;
}

if (import.meta.url === pathToFileURL(process.argv[1] ?? '').href)
  await serveSite((request, response) => sendFile(inRoot('dist/site'), request, response));
