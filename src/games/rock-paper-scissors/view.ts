import { formatNumber } from '../../locales/translate';
import type { ButtonList } from '../../ui/button';
import type { Shape } from '../../ui/drawing';
import type { FrameInfo, ViewProps } from '../../ui/screen';
import { starsView, type StarsProps } from '../../ui/stars';
import { spoken, type StatProps, type StatusMessage } from '../../ui/status';
import type { ThrowsSnapshot, ThrowsTexts } from './game';
import type { RockPaperScissorsEvent } from './machine';
import { bothThrew, COUNTS, figureOf, instructionsOf, messageOf, tallyOf } from './messages';
import type { Throw } from './moves';
import { AVATARS, FIGURES, FISTS, ROBOT, type Avatar } from './pictures';
import { isLearning, isMatch, outcomeOf, starsOf, THROWS, winsNeeded } from './rules';

const AVATAR_NAMES = Object.keys(AVATARS) as Avatar[];

/** One side of the arena. */
export interface Corner {
  name: string;
  /** The portrait, a fist while both shake, and then the throw. */
  picture: Shape[];
  thrown?: string;
  /** In a match, the wins so far out of those needed. */
  points?: string;
  hasWon: boolean;
}

export interface PictureButton {
  label: string;
  picture: Shape[];
  pressed: boolean;
  onPress: () => void;
}

export interface ThrowsView extends FrameInfo {
  phase: string;
  tally: StatProps[];
  corners: Corner[];
  /** At the end of a match. */
  stars?: StarsProps;
  message: StatusMessage;
  choices: PictureButton[];
  canChoose: boolean;
  actions: ButtonList;
  onSkip: () => void;
  portrait: Shape[];
  avatars: { label: string; choices: PictureButton[] };
}

/** Turns the game's snapshot into plain data and handlers. */
export function connect(
  snapshot: ThrowsSnapshot,
  props: ViewProps<RockPaperScissorsEvent, ThrowsTexts>,
): ThrowsView {
  const { t, lang, send } = props;
  const { context, value: phase } = snapshot;
  const message = messageOf(snapshot, t, lang);
  const avatar = AVATAR_NAMES.find((name) => name === props.avatar) ?? AVATAR_NAMES[0];
  const shown = phase === 'revealing' ? null : context.throws;
  const outcome = shown && outcomeOf(shown);
  const nameOf = (choice: Throw): string => t(figureOf(context, choice));
  const corner = (
    name: string,
    portrait: Shape[],
    choice: Throw | undefined,
    wins: number,
    hasWon: boolean,
  ): Corner => ({
    name,
    picture: choice ? FIGURES[figureOf(context, choice)] : portrait,
    thrown: choice && nameOf(choice),
    points: isMatch(context) ? t('outOf', { position: wins, total: winsNeeded(context) }) : undefined,
    hasWon,
  });
  // An opponent that learns needs many throws, so after a single one the next is one press away.
  const goesOn = phase === 'finished' && isLearning(context) && !isMatch(context);
  const both = shown && !context.showsWhy ? `${bothThrew(context, t)} ` : '';

  return {
    phase,
    tally: COUNTS.map((count) => ({ label: t(count), value: formatNumber(tallyOf(snapshot)[count], lang) })),
    corners: [
      corner(
        context.player || t('you'),
        phase === 'revealing' ? FISTS[0] : AVATARS[avatar],
        shown?.choice,
        context.match.wins,
        outcome === 'won',
      ),
      corner(
        t('computer'),
        phase === 'revealing' ? FISTS[1] : ROBOT,
        shown?.computer,
        context.match.losses,
        outcome === 'lost',
      ),
    ],
    stars: phase === 'finished' && isMatch(context) ? starsView(starsOf(context), t) : undefined,
    message,
    choices: THROWS.map((choice) => ({
      label: nameOf(choice),
      picture: FIGURES[figureOf(context, choice)],
      pressed: choice === context.throws?.choice,
      onPress() {
        if (goesOn) send({ type: 'PLAY_AGAIN' });
        send({ type: 'THROW', choice });
      },
    })),
    canChoose: phase === 'choosing' || goesOn,
    actions: [
      phase === 'finished' && {
        label: t('playAgain'),
        variant: 'primary',
        autofocus: true,
        onPress: () => send({ type: 'PLAY_AGAIN' }),
      },
      isLearning(context) && { label: t('why'), disabled: !shown, onPress: () => send({ type: 'WHY' }) },
      ...props.shareButtons,
    ],
    onSkip: () => phase === 'revealing' && send({ type: 'SKIP' }),
    portrait: AVATARS[avatar],
    avatars: {
      label: t('avatar'),
      choices: AVATAR_NAMES.map((name) => ({
        label: t(name),
        picture: AVATARS[name],
        pressed: name === avatar,
        onPress: () => props.pickAvatar(name),
      })),
    },
    step: phase === 'finished' ? phase : 'throwing',
    announcement: [both + spoken(message)],
    instructions: () => instructionsOf(context, t),
    scoreColumns: [...COUNTS],
    isResult: phase === 'finished',
    celebrates: phase === 'finished' && outcome === 'won',
  };
}
