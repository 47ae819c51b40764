// Ticks and chimes, and the button that mutes them.
import { fromTransition, type SnapshotFrom } from 'xstate';
import { register } from '../../element/register';
import { storageAreaOf } from '../../host/environment';
import type { SessionNews } from '../../host/module';
import type { SessionContext } from '../../host/session/context';
import { soundTexts } from './texts';
import { play, stopSound, TUNES } from './tunes';

const SPEAKER = 'M4 10v4h3l5 4V6l-5 4z';

type SoundEvent = SessionNews | { type: 'TOGGLE_MUTE'; session: SessionContext };

/** Whether the sound is muted. Every game of the site shares that choice, so it is read at each step. */
const logic = fromTransition((isMuted: boolean, event: SoundEvent): boolean => {
  const { session } = event;
  if (!session?.config.sound) return isMuted;
  const { preferences } = storageAreaOf(session);
  if (event.type === 'TOGGLE_MUTE') {
    stopSound();
    preferences.set('muted', isMuted ? '' : 'yes');
    return !isMuted;
  }
  if (preferences.get('muted')) return true;
  for (const signal of event.signals) {
    if (signal.type === 'move') play(TUNES[session.game.moodOf(signal.move)]);
    if (signal.type === 'end') play(TUNES[signal.ending.outcome]);
  }
  return false;
}, false);

register<SnapshotFrom<typeof logic>>({
  texts: soundTexts,
  actor: { name: 'sound', logic },
  shows: ({ context }) => context,
  props(props, { session }, { context: isMuted }) {
    if (session.config.sound && !isMuted) props.playTune = play;
  },
  frame({ bar }, { session, sending, t }, { context: isMuted }) {
    if (!session.config.sound) return;
    bar?.tools.push({
      label: t('mute' as never),
      icon: SPEAKER + (isMuted ? 'M16 10l4 4m0-4l-4 4' : 'M16 9q2 3 0 6m3-8q3 5 0 10'),
      pressed: isMuted,
      onPress: sending('sound', { type: 'TOGGLE_MUTE', session }),
    });
  },
});
