import { download } from '../browser/download';
import { SafeStorage, safeLocalStorage } from '../browser/safe-storage';
import { announceWrite } from '../browser/tabs';
import type { Services } from './context';
import { Database } from './storage/database';
import { shrinkPicture } from './pictures/shrink';
import { packRecording } from './recorder/recordings';
import { packFiles, previewOf, shownFor } from './output/files';

/** What the builder's tabs tell each other after a save. */
export const LIBRARY_NEWS = 'classroom-games:library';

const TYPES: Record<string, string> = {
  zip: 'application/zip',
  html: 'text/html',
  json: 'application/json',
  js: 'text/javascript',
  svg: 'image/svg+xml',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
};

export const saveFile: Services['download'] = (name, content) =>
  download(name, content, TYPES[name.split('.').pop()!] ?? 'text/plain');

export function browserServices(): Services {
  const database = new Database();
  const { media } = database;
  let persistence: Promise<unknown> | undefined;
  return {
    database,
    media,
    local: safeLocalStorage(),
    session: new SafeStorage(() => sessionStorage),
    languages: navigator.languages,
    shrink: async (picture, size) => media.adopt(await shrinkPicture(picture, size)),
    async packSound(sound) {
      const { bytes, type } = await packRecording(sound);
      return media.add(bytes, type);
    },
    shownFor: (activity, library, settings) => shownFor(activity, settings, { library, media }),
    packFiles: (activities, library, settings, pupils) =>
      packFiles(activities, settings, pupils, { library, media }),
    previewOf: (page, library, viewpoint) => previewOf(page, viewpoint, { library, media }),
    download: saveFile,
    afterSave() {
      announceWrite(LIBRARY_NEWS);
      // Firefox puts this to the teacher, so it waits until she has something to keep.
      persistence ??= navigator.storage?.persist?.().catch(() => false);
    },
  };
}
