// The builder's work that takes time.
import { fromPromise } from 'xstate';
import { msg, type TeacherMessage } from '../locales/teacher';
import { staleSource, unloadedMedia, type Reread } from './arrivals';
import { languageOf, openDraft, type Context } from './context';
import { readDrop } from './drops/read-drop';
import { messageOfError } from './failures';
import { writeBackup } from './library/backup';
import { shownRefs } from './library/media';
import { findUnsaved, openLibrary } from './library/opening';
import { fitPictures } from './media/fitting';
import { fileStem } from './output/file-names';
import { sheetsOf } from './results/export';
import { summaryOf } from './results/summary';
import { writeWorkbook } from './results/workbook';
import { directionOf, translator } from './translate';
import { needsFitting } from './words/placing';
import { readSource } from './words/read-source';

/** An actor that works from the context as it was when it began. */
const task = <Output>(
  work: (context: Context) => Promise<Output>,
): ReturnType<typeof fromPromise<Output, Context>> =>
  fromPromise<Output, Context>(({ input }) => work(input));

async function reread(context: Context): Promise<Reread> {
  const { draft, source } = staleSource(context)!;
  const { lang } = draft.options;
  const reading = await readSource(source, { lang, pictureSize: draft.pictureSize }, context.services).catch(
    (error: unknown) => {
      const notes = {
        assumed: { columns: [] },
        offers: [],
        ...source.notes,
        problems: [],
        refusal: messageOfError(error),
      };
      return { source: { ...source, notes, isStale: undefined } };
    },
  );
  return { id: draft.id, asked: source, lang, reading };
}

async function backUp({ drafts, unreadable, services }: Context): Promise<{ name: string; time: number }> {
  const name = `classroom-games-library-${new Date().toLocaleDateString('sv')}.json`;
  services.download(name, await writeBackup(drafts, unreadable, services.media));
  return { name, time: Date.now() };
}

function exportResults(context: Context): Promise<TeacherMessage> {
  const [draft, lang] = [openDraft(context), languageOf(context)];
  const t = translator(lang);
  const sheets = sheetsOf(summaryOf(draft, lang), t);
  const name = `${fileStem({ ...draft, title: `${draft.title} ${t('results')}` })}.xlsx`;
  context.services.download(name, writeWorkbook(sheets, directionOf(lang) === 'rtl'));
  return Promise.resolve(msg('downloaded', { name }));
}

export const actors = {
  open: task(({ services }) => openLibrary(services)),
  save: task(({ services, sending }) => services.database.save(sending!)),
  refresh: task(async ({ services }) => ({
    contents: await services.database.load(),
    left: findUnsaved(services),
  })),
  reread: task(reread),
  loadMedia: task((context) => context.services.media.load(unloadedMedia(context))),
  fit: task(({ drafts, services }) => fitPictures(Object.values(drafts).find(needsFitting)!, services)),
  readDrop: task(({ drops, services }) => readDrop(drops[0], services)),
  makeOutput: task(async (context) => {
    const draft = openDraft(context);
    await context.services.media.load(shownRefs(draft));
    return context.services.shownFor(draft, context.settings);
  }),
  download: task(async (context) => {
    const { services, drafts, wanted, settings } = context;
    const packed = await services.packFiles(
      wanted.map((id) => drafts[id] ?? openDraft(context)),
      settings,
    );
    if (packed.file) services.download(packed.file.name, packed.file.content);
    return packed;
  }),
  backUp: task(backUp),
  exportResults: task(exportResults),
};
