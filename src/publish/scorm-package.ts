import { strToU8, zipSync } from 'fflate';
import { fingerprint } from '../core/hash';
import { titleOf, type Activity, type ClassPage } from './activity';
import { completePage, isClassPage, platformOverflow, refusal } from './class-page';
import { complete } from './complete';
import { classPageOf, noticesOf, pageOf } from './html';
import { escaped } from './markup';

// There is no `masteryscore`: with one, Moodle turns a suspended attempt into a failed one.
// The item's identifier must never change: Moodle would delete every grade when the package is replaced.
function manifestOf(title: string, storageKey: string): string {
  const name = escaped(title);
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="classroom-games-${fingerprint(storageKey)}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${name}</title>
      <item identifier="game" identifierref="page" isvisible="true">
        <title>${name}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
      <file href="NOTICES.txt"/>
    </resource>
  </resources>
</manifest>
`;
}

const zipOf = (manifest: string, html: string, activity: Activity): Uint8Array =>
  zipSync({
    'imsmanifest.xml': strToU8(manifest),
    'index.html': strToU8(html),
    'NOTICES.txt': strToU8(noticesOf(activity)),
  });

async function classZip(given: ClassPage): Promise<Uint8Array> {
  const page = { ...completePage(given), isScorm: true };
  const overflow = platformOverflow(given);
  if (overflow) throw refusal(overflow);
  const [first] = page.activities;
  return zipOf(
    manifestOf(page.title.trim() || titleOf(first), page.storageKey),
    await classPageOf(page),
    first,
  );
}

/** A SCORM 1.2 zip of the activity or the class page, which reports to the platform that runs it. */
export async function buildScorm(given: Activity | ClassPage): Promise<Uint8Array> {
  if (isClassPage(given)) return classZip(given);
  const activity = complete({ ...given, attributes: { ...given.attributes, storage: 'scorm' } });
  return zipOf(
    manifestOf(titleOf(activity), activity.attributes['storage-key']),
    await pageOf(activity),
    activity,
  );
}
