// Turns the page's snapshot into what the frame draws. It changes nothing.
import { h } from '@stencil/core';
import type { Actor, SnapshotFrom } from 'xstate';
import { Picture } from '../games/fill-blanks/ways/learn/picture';
import { learnTexts } from '../games/fill-blanks/ways/learn/texts';
import { createTranslator, type Translator } from '../locales/translator';
import { handInTexts } from '../modules/hand-in/texts';
import { codeTexts } from '../modules/result-codes/texts';
import { MAX_NAME_LENGTH } from '../scores/rows';
import type { ScormSession } from '../scorm/session';
import type { DialogProps } from '../ui/card';
import type { FrameView } from '../ui/frame';
import type { Screen } from '../ui/screen';
import { commonTexts, type CommonTexts } from '../ui/texts';
import { wordTexts, type WordTexts } from '../words/texts';
import { hasNewWork } from './code';
import { handInDialog, restoreDialog } from './code-dialogs';
import type { ClassPageContext, ClassPageEvent } from './context';
import type { classPageMachine } from './machine';
import { Menu, type MenuProps } from './menu';
import { menuView } from './menu-view';
import { groupChoices, groupIn } from './page';
import { gradeOf } from './standing';
import { classTexts } from './texts';

export type PageTexts = CommonTexts &
  WordTexts &
  typeof learnTexts &
  typeof codeTexts &
  typeof handInTexts &
  typeof classTexts;

const TEXTS: PageTexts = {
  ...commonTexts,
  ...wordTexts,
  ...learnTexts,
  ...codeTexts,
  ...handInTexts,
  ...classTexts,
};

export interface PageSource<Texts = PageTexts> extends Translator<Texts> {
  context: ClassPageContext;
  visit?: ScormSession;
  send: (event: ClassPageEvent) => void;
  sending: (event: ClassPageEvent) => () => void;
  /** Has the platform try again. */
  sendAgain: () => void;
}

export type Folding = Pick<MenuProps, 'unfolded' | 'onFold'>;

/** What her picture may grow into. */
const WELCOME = [3, 2, 3, 1, 3, 3, 2].map((level, at) => ({ name: `plant ${at}`, level }));

function nameDialog({
  context: { page, keeper, status, lastPlayer },
  t,
  send,
  sending,
}: PageSource): DialogProps {
  return {
    title: page.title || t('profile'),
    content: () => <Picture art={{ name: '' }} words={WELCOME} label={t('yourPicture')} />,
    message: t('nameHelp'),
    status: status ? t(status) : '',
    entry: {
      label: t('askName'),
      action: t('continue'),
      maxLength: MAX_NAME_LENGTH,
      autofocus: true,
      onEnter: (name) => send({ type: 'NAME', name }),
    },
    buttons: [
      {
        label: t('haveCode'),
        variant: keeper.lasts() ? 'quiet' : undefined,
        onPress: sending({ type: 'ENTER_CODE' }),
      },
      !!lastPlayer && {
        label: t('iAm', { name: lastPlayer }),
        variant: 'quiet',
        onPress: sending({ type: 'BACK' }),
      },
    ],
  };
}

const groupDialog = ({ context: { page, player }, visit, t, sending }: PageSource): DialogProps => ({
  title: t('pickGroup'),
  autofocus: true,
  content: () => (
    <div class="actions groups">
      {groupChoices(page.activities).map((group) => (
        <button type="button" class="button" dir="auto" onClick={sending({ type: 'GROUP', group })}>
          {group || t('noGroup')}
        </button>
      ))}
    </div>
  ),
  buttons: [
    !visit && { label: `${player}: ${t('notYou')}`, variant: 'quiet', onPress: sending({ type: 'NOT_YOU' }) },
  ],
});

function notesOf({ context, visit, t, sending }: PageSource): MenuProps['notes'] {
  const { keeper, status, isUnreadable } = context;
  const hasWork = !visit && hasNewWork(context);
  const showCode = { label: t(hasWork ? 'handIn' : 'myCode'), onPress: sending({ type: 'SHOW_CODE' }) };
  const remove = !visit && { label: t('removeSaved'), onPress: sending({ type: 'REMOVE_UNREADABLE' }) };
  return [
    status === 'restored' && { text: t(status) },
    isUnreadable && { text: t('levelsUnreadable'), isWarning: true, buttons: [remove] },
    visit?.isGrading && !isUnreadable && { text: t('termGrade', gradeOf(context)) },
    keeper.lasts()
      ? hasWork && { text: t('newWork'), buttons: [showCode] }
      : { text: t('keepYourCode'), isWarning: true, buttons: [showCode] },
  ].filter((note) => !!note);
}

function menuOf(source: PageSource, folding: Folding): MenuProps {
  const { context, visit, t, send, sending } = source;
  const { page, player, progress } = context;
  const link = (label: string, type: 'NOT_YOU' | 'CHANGE_GROUP' | 'SHOW_CODE' | 'ENTER_CODE') =>
    ({ label, variant: 'quiet', onPress: sending({ type }) }) as const;
  const hasGroups = groupChoices(page.activities).length > 1;
  return {
    ...menuView(context, source, (chosen) => send({ type: 'OPEN', ...chosen })),
    ...folding,
    isPainted: context.isPainted,
    title: page.title,
    greeting: t('hello', { name: page.preview ? t('player') : player }),
    group: hasGroups ? groupIn(page, progress.group) : undefined,
    links: [hasGroups && link(t('changeGroup'), 'CHANGE_GROUP'), !visit && link(t('notYou'), 'NOT_YOU')],
    notes: notesOf(source),
    texts: { earlierWeeks: t('earlierWeeks'), nothingYet: t('nothingYet'), yourPicture: t('yourPicture') },
    tools: visit ? [] : [link(t('myCode'), 'SHOW_CODE'), link(t('haveCode'), 'ENTER_CODE')],
  };
}

export function sourceOf(actor: Actor<typeof classPageMachine>): PageSource {
  const { context, children } = actor.getSnapshot();
  const { lang, 'ui-lang': uiLang } = context.page.activities[0].attributes;
  return {
    ...createTranslator<PageTexts>(uiLang || lang, { ...TEXTS, ...context.platform?.texts }),
    context,
    visit: context.visit,
    send: (event) => actor.send(event),
    sending: (event) => () => actor.send(event),
    sendAgain: () => children.platform!.send({ type: 'SEND' }),
  };
}

export function connect(
  snapshot: SnapshotFrom<typeof classPageMachine>,
  source: PageSource,
  folding: Folding,
): FrameView {
  const { context, lang, dir, t, sending } = source;
  const back = { label: t('backToPage'), onPress: sending({ type: 'BACK' }) };
  const dialogs: Record<string, (() => DialogProps) | undefined> = {
    naming: () => nameDialog(source),
    choosingGroup: () => groupDialog(source),
    handingIn: () => handInDialog(source, snapshot.matches({ handingIn: 'asking' })),
    restoring: () => restoreDialog(source),
    loading: () => ({ title: t('loading'), buttons: [back] }),
    notLoaded: () => ({
      title: t('cannotStart'),
      message: t('gamesMissing'),
      buttons: [
        { label: t('retry'), variant: 'primary', autofocus: true, onPress: sending({ type: 'RETRY' }) },
        back,
      ],
    }),
  };
  const step = typeof snapshot.value === 'string' ? snapshot.value : Object.keys(snapshot.value)[0];
  const dialog = dialogs[step]?.();
  const view: FrameView = {
    title: context.page.title,
    lang,
    dir,
    colorScheme: context.page.activities[0].attributes['color-scheme'],
    step,
    announcement: [''],
    dialog,
    screen: step === 'menu' ? ({ body: () => <Menu {...menuOf(source, folding)} /> } as Screen) : undefined,
    waiting: t('loading'),
    notices: [],
    onEscape: /handingIn|restoring/.test(step) ? back.onPress : undefined,
  };
  context.platform?.addToFrame(view, source);
  return view;
}
