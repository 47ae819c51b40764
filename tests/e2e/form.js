import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { join } from 'node:path';

/** A stand-in for an online form, on loopback. Its certificate is made for the test, so the browser must ignore that. */
export async function openForm(folder) {
  const [key, cert] = ['form.key', 'form.crt'].map((name) => join(folder, name));
  const making = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -days 1'.split(' ');
  execFileSync('openssl', [...making, '-keyout', key, '-out', cert], { stdio: 'pipe' });
  const [requests, responses] = [[], []];
  const server = createServer({ key: readFileSync(key), cert: readFileSync(cert) }, (request, response) => {
    const { pathname, searchParams } = new URL(request.url, 'https://form');
    requests.push({ url: request.url, referrer: request.headers.referer });
    if (pathname === '/send') responses.push([...searchParams.values()]);
    const inputs = [...searchParams]
      .filter(([name]) => name.startsWith('entry.'))
      .map(
        ([name, value]) =>
          `<input name="${name}" value="${value.replace(/[&"]/g, (sign) => `&#${sign.charCodeAt(0)};`)}">`,
      );
    response.setHeader('content-type', 'text/html; charset=utf-8');
    response.end(
      `<link rel="icon" href="data:,"><form action="/send">${inputs.join('')}<button>Submit</button></form>`,
    );
  });
  await new Promise((done) => server.listen(0, '127.0.0.1', done));
  const host = `127.0.0.1:${server.address().port}`;
  const quoted = (cell) => `"${cell.replaceAll('"', '""')}"`;
  return {
    host,
    requests,
    responses,
    link: `https://${host}/viewform?usp=pp_url&entry.1=code&entry.2=name&entry.3=percent`,
    csv: () =>
      [['Code', 'Name', 'Score'], ...responses]
        .map((row) => ['2026/12/25 9:00', ...row].map(quoted).join())
        .join('\r\n'),
    close: () => server.close().closeAllConnections(),
  };
}
