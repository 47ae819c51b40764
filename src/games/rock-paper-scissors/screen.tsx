import { h, type VNode } from '@stencil/core';
import { buttons } from '../../ui/button';
import { Drawing } from '../../ui/drawing';
import type { Screen } from '../../ui/screen';
import { Stars } from '../../ui/stars';
import { Message, Stats } from '../../ui/status';
import type { Corner, ThrowsView } from './view';

const corner = ({ name, picture, thrown, points, hasWon }: Corner): VNode => (
  <div class={{ corner: true, winner: hasWon }}>
    <p>
      <bdi>{name}</bdi> {points && <b class="points">{points}</b>}
    </p>
    <div class="ring">
      <div class={{ hand: true, thrown: !!thrown }}>
        <Drawing shapes={picture} />
      </div>
    </div>
    <p>{thrown}</p>
  </div>
);

const body = ({
  phase,
  tally,
  corners,
  stars,
  message,
  choices,
  canChoose,
  actions,
  onSkip,
}: ThrowsView): VNode => (
  <div key="play" class={`play ${phase}`}>
    <Stats part="tally" stats={tally} />
    <div class="arena" onClick={onSkip}>
      {corners.map(corner)}
      {stars && <Stars {...stars} />}
    </div>
    <Message {...message} />
    <div class="choices">
      {choices.map(({ label, picture, pressed, onPress }, at) => (
        <button
          type="button"
          part="choice"
          class="choice"
          aria-pressed={String(pressed)}
          aria-disabled={canChoose ? undefined : 'true'}
          data-focus={!at && phase === 'choosing'}
          onClick={onPress}
        >
          <Drawing shapes={picture} />
          {label}
        </button>
      ))}
    </div>
    <div class="actions">{buttons(actions)}</div>
  </div>
);

const avatars = ({ label, choices }: ThrowsView['avatars']): VNode => (
  <div class="avatars" role="group" aria-label={label}>
    {choices.map(({ label, picture, pressed, onPress }) => (
      <button type="button" part="button" class="choice" aria-pressed={String(pressed)} onClick={onPress}>
        <Drawing shapes={picture} />
        <span class="unseen">{label}</span>
      </button>
    ))}
  </div>
);

export const screen = (view: ThrowsView): Screen => ({
  ...view,
  body: () => body(view),
  avatar: () => <Drawing shapes={view.portrait} />,
  profile: () => avatars(view.avatars),
});
