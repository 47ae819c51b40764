// Bundles Stencil's output into dist/site for `npm run dev`, without the slow steps of a full build.
import { buildBrowserScripts } from './browser.js';
import { classicScript } from './bundle.js';
import { writeNotices } from './notices.js';
import { buildPlayers, buildSite } from './site.js';

await buildSite({ ...(await buildBrowserScripts(classicScript)), ...(await buildPlayers()) });
writeNotices();
