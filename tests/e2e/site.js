import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { LISTINGS } from '../../scripts/games.js';
import { inRoot, readText } from '../../scripts/project.js';
import { listen, sendFile } from '../../scripts/serve.js';

/** A copy of dist/site outside the checkout, under a sub-path of two origins that send no CORS headers. */
export async function openSite() {
  const root = mkdtempSync(join(tmpdir(), 'classroom-games-'));
  const folder = join(root, 'games');
  cpSync(inRoot('dist/site'), folder, { recursive: true });
  const shortGames = Object.fromEntries(
    LISTINGS.map(({ definition, shortGame }) => [definition.tag, shortGame]),
  );
  writeFileSync(
    join(folder, 'probe.js'),
    `window.SHORT_GAMES = ${JSON.stringify(shortGames)};\n${readText('tests/e2e/contract/probe.js')}`,
  );
  const requests = [];
  const held = new Map();
  async function answer(request, response) {
    requests.push(request.url);
    await held.get(request.url);
    await pause(Number(/[?&]wait=(\d+)/.exec(request.url)?.[1] ?? 0));
    await sendFile(root, request, response);
  }
  const servers = await Promise.all([listen(answer), listen(answer)]);
  const site = {
    folder,
    requests,
    url: (name, server = 0) => `${servers[server].origin}/games/${name}`,
    file: (name) => pathToFileURL(join(folder, name)).href,
    write(name, content) {
      writeFileSync(join(folder, name), content);
      return name;
    },
    /** Keeps back the answers for a file, and gives the function that lets them go. */
    hold(name) {
      let release;
      held.set(`/games/${name}`, new Promise((done) => (release = done)));
      return release;
    },
    close() {
      for (const server of servers) server.close();
      rmSync(root, { recursive: true, force: true });
    },
  };
  return site;
}
