import { h, type VNode } from '@stencil/core';
import { LONGEST_NAME } from '../../scores/rows';
import { Button } from '../../ui/button';
import { Card } from '../../ui/panels';
import { Message, type Said } from '../../ui/status';
import { TextEntry } from '../../ui/text-entry';
import { Bear } from './bear';
import type { FillBlanksContext } from './context';
import type { FillBlanksShell } from './game';
import type { Phase } from './view';

/** More categories than this are reached by typing. */
const MOST_CATEGORIES = 200;

interface SetupProps {
  shell: FillBlanksShell;
  context: FillBlanksContext;
  phase: Phase;
  message: Said;
}

/** The screens with no word on them: the menu, the name, the categories and the goodbye. */
export function SetupScreen({ shell, context: { list }, phase, message }: SetupProps): VNode {
  const {
    send,
    ui: { t },
  } = shell;
  if (phase === 'askingName') {
    return (
      <Card title={t('blanksTitle')}>
        <Bear balloons={3} left={3} mood="calm" />
        <TextEntry
          label={t('askName')}
          action={t('continue')}
          maxLength={LONGEST_NAME}
          isNext
          onEnter={(name) => send({ type: 'NAME', name })}
        />
        <Message {...message} />
      </Card>
    );
  }
  if (phase === 'choosingCategory') {
    const choose = (name: string): void => send({ type: 'CATEGORY', name });
    return (
      <Card title={t('pickCategory')} isNext>
        <div class="categories">
          {list.categories.slice(0, MOST_CATEGORIES).map(({ name }) => (
            <Button label={name || t('otherWords')} onPress={() => choose(name)} />
          ))}
        </div>
        <TextEntry label={t('typeCategory')} action={t('play')} onEnter={choose} />
        <Message {...message} />
      </Card>
    );
  }
  return (
    <Card title={t(phase === 'menu' ? 'blanksTitle' : 'goodbye')}>
      <Bear balloons={phase === 'menu' ? 5 : 1} left={5} mood="happy" />
      <p part="message">{message.text}</p>
      <div class="actions">
        <Button
          label={t(phase === 'menu' ? 'play' : 'playAgain')}
          look="primary"
          isNext
          onPress={() => send({ type: 'PLAY' })}
        />
        {phase === 'menu' && [
          <Button label={t('instructions')} onPress={() => shell.show('instructions')} />,
          <Button label={t('quit')} onPress={() => send({ type: 'QUIT' })} />,
        ]}
      </div>
    </Card>
  );
}
