import type { Actor, AnyActorRef, AnyMachineSnapshot, SnapshotFrom } from 'xstate';
import type { Failure } from '../../core/game';
import { CRASH, type HostContext } from '../../host/context';
import type { hostMachine } from '../../host/machine';
import type { sessionMachine } from '../../host/session/machine';
import { createTranslator, type Translator } from '../../locales/translator';
import { isNameless } from '../../scores/rows';
import type { BarProps } from '../../ui/bar';
import type { FrameView } from '../../ui/frame';
import type { Screen } from '../../ui/screen';
import type { CommonTexts } from '../../ui/texts';
import { modulesOf } from '../register';
import { failureDialog, offerDialog, panelDialog } from './dialogs';
import { noticesOf } from './notices';
import { scoreTableOf } from './scores';
import type { AnyViewProps, Effects, ViewSource } from './source';

/** Turns a game's snapshot into its screen. */
export type ScreenOf = (snapshot: AnyMachineSnapshot, props: AnyViewProps) => Screen;

export const translatorOf = ({ config, game }: HostContext): Translator<CommonTexts> =>
  createTranslator(config.uiLang || config.lang, game.texts, config.strings);

function barOf({ session, showing, t }: ViewSource, screen: Screen, isCovered: boolean): BarProps {
  const { panel, game, account } = session;
  const player = isNameless(session.player) && !account ? '' : session.player;
  const toggle = (name: string): (() => void) => showing(panel?.name === name ? undefined : { name });
  const { quit } = screen;
  const label = t(player ? 'notYou' : screen.profile ? 'profile' : 'addName');
  return {
    t,
    screen,
    player,
    quit:
      quit && !isCovered
        ? { label: quit.label, onPress: quit.confirm ? toggle('quit') : quit.onQuit }
        : undefined,
    profileButton: session.player || !game.asksForName ? { label, onPress: toggle('profile') } : undefined,
    onInstructions: screen.isMenu && !isCovered ? undefined : toggle('instructions'),
    onScores: account ? undefined : toggle('scores'),
    tools: [],
  };
}

/** Turns the snapshots of the host and its actors into plain data and handlers. It changes nothing. */
export function connect(host: Actor<typeof hostMachine>, effects: Effects, screenOf: ScreenOf): FrameView {
  const hostSnapshot = host.getSnapshot();
  const { game, config, failure } = hostSnapshot.context;
  const actors = hostSnapshot.children as Record<string, AnyActorRef | undefined>;
  const snapshotOf = (name = ''): never => actors[name]?.getSnapshot() as never;
  const sending: ViewSource['sending'] = (name, event) => () => (actors[name] ?? host).send(event as never);
  const translator = translatorOf(hostSnapshot.context);
  const { t, lang, dir } = translator;
  const base = { title: t(game.title as never), lang, dir, colorScheme: config.colorScheme, notices: [] };
  const failed = (cause: Failure, actor: string): FrameView => {
    const dialog = failureDialog(t, cause, sending(actor, { type: 'RETRY' }));
    return { ...base, dialog, step: 'failed', announcement: [dialog.message!] };
  };

  if (hostSnapshot.matches({ attached: 'failed' })) return failed(failure!, 'host');
  const state = snapshotOf('session') as SnapshotFrom<typeof sessionMachine>;
  if (!hostSnapshot.matches({ attached: 'running' }) || state.matches({ active: 'findingSave' }))
    return { ...base, waiting: t('loading'), step: 'waiting', announcement: [t('loading')] };
  if (state.matches({ active: 'crashed' })) return failed(CRASH, 'session');

  const session = state.context;
  const source: ViewSource = {
    ...translator,
    ...effects,
    session,
    isInspected: state.matches({ active: 'inspected' }),
    scores: snapshotOf('scores'),
    savedGame: snapshotOf('savedGame'),
    snapshotOf,
    send: (event) => sending('session', event)(),
    sending,
    showing: (panel) => sending('session', { type: 'SHOW', panel }),
    reportLines: [],
  };
  const { send } = source;
  const isConfirming = state.matches({ active: { offering: 'confirming' } });
  const question = state.matches({ active: 'offering' }) ? offerDialog(source, isConfirming) : undefined;
  // These two panels act on the game, which an offer has stopped.
  const panel = question && /^(game|quit)$/.test(session.panel?.name ?? '') ? undefined : session.panel?.name;
  const props: AnyViewProps = {
    t: t as never,
    lang,
    send: (event) => send({ type: 'PRESS', event }),
    isCovered: !!(panel ?? question),
    scoreTable: session.account ? undefined : scoreTableOf(source),
    shareButtons: [],
    avatar: session.panel?.avatar ?? session.avatar,
    pickAvatar: (avatar) => send({ type: 'PICK_AVATAR', avatar }),
    bestBefore: session.finished?.bestBefore,
    show: (name) => send({ type: 'SHOW', panel: name && { name } }),
    announce: effects.announce,
  };
  const modules = modulesOf(game);
  for (const module of modules) module.props?.(props, source, snapshotOf(module.actor?.name));
  const screen = screenOf(session.play.snapshot, props);
  // The game behind an offer is not the one that is offered.
  if (question) screen.players &&= () => [];
  const view: FrameView = {
    ...base,
    screen,
    bar: barOf(source, screen, props.isCovered),
    dialog: panel ? panelDialog(source, screen, props) : question,
    notices: noticesOf(source),
    step: panel ?? question?.title ?? screen.step,
    announcement: question ? [question.title] : screen.announcement,
    celebrates: screen.celebrates && (!screen.isResult || session.finished?.result.outcome === 'won'),
    onEscape: panel ? source.showing() : undefined,
  };
  for (const module of modules) module.frame?.(view, source, snapshotOf(module.actor?.name));
  // A question whose button takes the focus would not be heard. When a panel closes, the game's message is said again.
  if (panel && view.dialog) view.announcement = [view.dialog.autofocus ? '' : view.dialog.title];
  return view;
}
