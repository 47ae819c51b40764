import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { inRoot } from './project.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'];
const MAC_APPS = ['Google Chrome', 'Chromium', 'Microsoft Edge'].map(
  (app) => `/Applications/${app}.app/Contents/MacOS/${app}`,
);
const WINDOWS_APPS = ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap((folder) =>
  ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'].map((app) =>
    join(process.env[folder] ?? '', app),
  ),
);
const isRoot = process.getuid?.() === 0;

export const CHROMIUM_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  // Chromium refuses to start its sandbox as root.
  ...(isRoot ? ['--no-sandbox'] : []),
];

export const onPath = (name) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);

const installed = () =>
  [process.env.CHROME_PATH, ...NAMES.map(onPath), ...MAC_APPS, ...WINDOWS_APPS].find(
    (path) => path && existsSync(path),
  );

function installFromDebian() {
  if (!isRoot || !onPath('apt-get')) return undefined;
  console.log('No Chrome, Chromium or Edge was found. Installing the chromium package…');
  const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  spawnSync('apt-get', ['update', '-qq'], options);
  spawnSync('apt-get', ['install', '-y', '-qq', 'chromium'], options);
  return installed();
}

async function download() {
  const { Browser, detectBrowserPlatform, getInstalledBrowsers, install, resolveBuildId } =
    await import('@puppeteer/browsers');
  const cacheDir = inRoot('.cache/browsers');
  const [cached] = await getInstalledBrowsers({ cacheDir });
  if (cached) return cached.executablePath;
  console.log('No Chrome, Chromium or Edge was found. Downloading Chrome into .cache/browsers…');
  try {
    const buildId = await resolveBuildId(Browser.CHROME, detectBrowserPlatform(), 'stable');
    return (await install({ browser: Browser.CHROME, buildId, cacheDir })).executablePath;
  } catch (cause) {
    throw new Error('Chrome could not be downloaded. Install Chrome, Chromium or Edge, or set CHROME_PATH.', {
      cause,
    });
  }
}

/** The path of a Chromium browser, which is installed first where there is none. */
export const findChromium = async () => installed() ?? installFromDebian() ?? download();

export async function launchChromium(options = {}) {
  const { launch } = await import('puppeteer-core');
  return launch({ executablePath: await findChromium(), args: CHROMIUM_FLAGS, ...options });
}
