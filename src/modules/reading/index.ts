// The reading button: wider spacing, larger text and a softer background. In a word game, `aloud` adds the voice.
import styles from 'sheet:modules/reading/reading';
import type { SnapshotFrom } from 'xstate';
import { register } from '../../element/register';
import { choiceActor } from './choice';
import { readingTexts } from './texts';

const OPEN_BOOK = 'M12 8q-3-3-8-2v11q5-1 8 2q3-3 8-2V6q-5-1-8 2v11';

register<SnapshotFrom<typeof choiceActor>>({
  texts: readingTexts,
  styles,
  actor: { name: 'reading', logic: choiceActor },
  shows: ({ context }) => !!context.isOn,
  frame(view, { session, sending, t }, own) {
    const pressed = !!own.context.isOn;
    view.isReading = pressed;
    view.bar?.tools.push({
      name: 'reads',
      label: t('reading' as never),
      icon: OPEN_BOOK,
      pressed,
      onPress: sending('reading', { type: 'TOGGLE_READING', session }),
    });
  },
});
