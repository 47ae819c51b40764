import { strToU8, zipSync } from 'fflate';
import { fingerprint } from '../core/hash';
import { titleOf, type Activity } from './activity';
import { complete } from './complete';
import { noticesOf, pageOf } from './html';
import { escaped } from './markup';

// There is no `masteryscore`: with one, Moodle turns a suspended attempt into a failed one.
function manifestOf(activity: Activity): string {
  const { attributes } = activity;
  const name = escaped(titleOf(activity));
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="classroom-games-${fingerprint(attributes['storage-key'])}" version="1"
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

/** A SCORM 1.2 zip of the activity, which reports to the platform that runs it. */
export async function buildScorm(given: Activity): Promise<Uint8Array> {
  const activity = complete({ ...given, attributes: { ...given.attributes, storage: 'scorm' } });
  return zipSync({
    'imsmanifest.xml': strToU8(manifestOf(activity)),
    'index.html': strToU8(await pageOf(activity)),
    'NOTICES.txt': strToU8(noticesOf(activity)),
  });
}
