// The module that joins a game to the class page around it. To the game, the page is an account.
import { h } from '@stencil/core';
import styles from 'sheet:class-page/seat';
import { fromCallback, type AnyActorRef, type AnyEventObject } from 'xstate';
import { register } from '../element/register';
import { warning } from '../element/view/notices';
import type { ViewSource } from '../element/view/source';
import type { Account, ModuleInput, SessionNews } from '../host/module';
import type { SaveSlot } from '../host/saving/slot';
import { Button } from '../ui/button';
import type { CommonTexts } from '../ui/texts';
import type { PageLink } from './context';
import { turnsIn } from './steps';
import { classTexts } from './texts';
import type { PageSource } from './view';

const HOME_ICON = 'M4 12l8-8 8 8M6 10v9h12v-9';

interface Seat extends PageLink {
  source: () => PageSource;
  hasFocus?: boolean;
}

/** By the game's element. */
export const seats = new WeakMap<object, Seat>();

/** Her stars are kept turn by turn, and may change in another lesson, so a lesson always starts afresh. */
const NO_SLOT: SaveSlot = { load: () => Promise.resolve(null), save: () => Promise.resolve() };

function accountOf({ page }: Seat): Account {
  const { player, keeper, chosen } = page();
  return {
    player,
    counts: () => true,
    goesOnUnasked: true,
    slot: () => (chosen!.activity.kind === 'learn' ? NO_SLOT : keeper.slot(chosen!.activity, player)),
    input() {
      const { progress, today } = page();
      return {
        levels: progress.levels,
        missed: Object.keys(progress.missed),
        today,
        isWholeLesson: !keeper.lasts(),
      };
    },
  };
}

const follower = fromCallback<AnyEventObject, ModuleInput>(({ input, receive }) => {
  /** How many turns of this lesson the page has been given. */
  let told = 0;
  receive((event) => {
    const seat = seats.get(input.owner);
    if (!seat || event.type !== 'SESSION') return;
    const news = event as SessionNews;
    const all = turnsIn(news.session);
    const turns = all.slice(told);
    told = all.length;
    seat.send({ type: 'STEP', news, turns });
  });
});

type Source = ViewSource<CommonTexts & typeof classTexts>;

register({
  texts: classTexts,
  styles,
  actor: { name: 'seat', logic: follower },
  prepare(_, __, actor: AnyActorRef) {
    const seat = seats.get((actor.getSnapshot() as { input: ModuleInput }).input.owner);
    return Promise.resolve(seat && { account: accountOf(seat) });
  },
  props(props, { element, t }: Source) {
    const seat = seats.get(element);
    if (!seat) return;
    const { kind, isGraded } = seat.page().chosen!.activity;
    if (isGraded && kind !== 'learn')
      props.percent = (percent) => ({
        label: seat.page().firstTry === undefined ? 'yourResult' : 'percentPractice',
        percent,
      });
    props.besideResult = () => (
      <Button
        label={t('backToPage')}
        variant="primary"
        autofocus
        onPress={() => seat.send({ type: 'BACK' })}
      />
    );
  },
  frame(view, { element, t }: Source) {
    const seat = seats.get(element);
    if (!seat) return;
    const { bar, screen, notices } = view;
    const { firstTry } = seat.page();
    const back = { label: t('myPage'), onPress: () => seat.send({ type: 'BACK' }) };
    // A team match has its own use for the bar's left side, and for Quit.
    if (screen!.players) bar!.tools.push({ ...back, icon: HOME_ICON });
    else Object.assign(bar!, { profileButton: back, quit: undefined });
    seat.page().platform?.addToFrame(view, seat.source());
    if (firstTry !== undefined) notices.push({ text: t('firstTryStands', { percent: firstTry }) });
    if (screen!.isResult && !seat.page().keeper.lasts())
      notices.push(warning(t('keepYourCode'), t('myCode'), () => seat.send({ type: 'SHOW_CODE' })));
  },
  // She pressed a button that is gone, so her first letter must need no second press.
  afterRender(element, view) {
    const seat = seats.get(element);
    if (!seat || seat.hasFocus || !view.screen) return;
    seat.hasFocus = true;
    const find = (selector: string): HTMLElement | null => element.shadowRoot!.querySelector(selector);
    (find('[data-focus]') ?? find('.frame'))!.focus({ preventScroll: true });
  },
});
