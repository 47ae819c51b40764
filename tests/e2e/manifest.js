import { strFromU8 } from 'fflate';
import { spawnSync } from 'node:child_process';
import { onPath } from '../../scripts/chromium.js';
import { inRoot } from '../../scripts/project.js';

export const hasXmllint = !!onPath('xmllint');

/** What the official schemas find wrong with a manifest. */
export function schemaFaults(manifest) {
  const args = ['--nonet', '--noout', '--schema', inRoot('tests/e2e/scorm.xsd'), '-'];
  const { status, stderr } = spawnSync('xmllint', args, { input: manifest, encoding: 'utf8' });
  return status === 0 ? '' : stderr;
}

/** The faults of a package that those schemas would miss. */
export function packageFaults(files) {
  const xml = strFromU8(files['imsmanifest.xml']);
  const valuesOf = (attribute) =>
    [...xml.matchAll(new RegExp(` ${attribute}="([^"]*)"`, 'g'))].map(([, value]) => value);
  return [
    valuesOf('identifierref').some((id) => !valuesOf('identifier').includes(id)) &&
      'a dangling identifierref',
    valuesOf('href').some((href) => !files[href]) && 'a missing file',
    valuesOf('adlcp:scormtype').join() !== 'sco' && 'no scormtype',
    /masteryscore/i.test(xml) && 'a mastery score',
  ].filter(Boolean);
}
