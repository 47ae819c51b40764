// `storage="scorm"`: the learning platform names the player, keeps the game and takes the grade.
import styles from 'sheet:modules/platform/platform';
import type { Actor } from 'xstate';
import { HOST_OPTIONS, oneOf } from '../../core/options';
import { register } from '../../element/register';
import { accountOf } from './account';
import { platformMachine } from './machine';
import { platformTexts } from './texts';
import { addPercent, addToFrame, type Own } from './view';

HOST_OPTIONS.storage = oneOf('local', 'memory', 'scorm');

register<Own>({
  texts: platformTexts,
  styles,
  actor: { name: 'platform', logic: platformMachine },
  async prepare(config, _, actor: Actor<typeof platformMachine>) {
    if (config.storage !== 'scorm') return undefined;
    await new Promise<void>((resolve) => {
      const watching = actor.subscribe((own) => own.matches('searching') || resolve(watching.unsubscribe()));
      actor.send({ type: 'CONNECT' });
    });
    const { visit, owner } = actor.getSnapshot().context;
    return { account: visit && accountOf(visit, owner, config) };
  },
  props: addPercent,
  frame: addToFrame,
});
