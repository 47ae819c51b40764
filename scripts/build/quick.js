// Bundles Stencil's output into dist/site for `npm run dev`, without the slow steps of a full build.
import { buildScripts } from './browser.js';
import { writeNotices } from './notices.js';
import { writePageFiles } from './page-files.js';
import { buildSite } from './site.js';
import { writeRunTimes } from './stencil.js';

process.env.QUICK = 'yes';
await writeRunTimes();
await buildSite(await buildScripts());
await writePageFiles();
writeNotices('dist/site');
