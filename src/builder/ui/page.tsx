import { h, type VNode } from '@stencil/core';
import type { Display } from '../context';
import { unreadableMessage } from '../drops/read-drop';
import { primaryLanguage } from '../../letters/language';
import { liveDrafts, nameOf } from '../library/draft';
import type { Step } from '../library/history';
import { hasList } from '../output/activity';
import { LANGUAGES } from '../translate';
import type { ViewProps } from '../view';
import { Button, Select } from './controls';
import { Editor } from './editor';
import { Library } from './library';
import { moreNotes } from './more-notes';
import { Paper } from './paper';
import { Results } from './results/results';

const ownName = (lang: string): string => {
  const name = new Intl.DisplayNames(lang, { type: 'language' }).of(lang)!;
  return name[0].toUpperCase() + name.slice(1);
};
const LANGUAGE_CHOICES = LANGUAGES.map((lang): [string, string] => [lang, ownName(lang)]);

function Header({ view: { t, lang, send } }: ViewProps): VNode {
  // Her browser's own region, where it has one, gives the right voice and numbers.
  const choose = (chosen: string): void => {
    const language = navigator.languages.find((tag) => primaryLanguage(tag) === chosen) ?? chosen;
    send({ type: 'SET', settings: { language } });
  };
  return (
    <header class="top">
      <div>
        <h1>{t('makeGame')}</h1>
        <p class="lead">{t('privacyNote')}</p>
      </div>
      <Select
        label={t('pageLanguage')}
        value={primaryLanguage(lang)}
        choices={LANGUAGE_CHOICES}
        onChange={choose}
      />
    </header>
  );
}

function Toolbar({ view }: ViewProps): VNode {
  const { t, draft, drafts, display, history, send, show } = view;
  const tab = (screen: Display['screen'], label: string): VNode => (
    <Button
      key={screen}
      class="tab"
      label={label}
      isCurrent={display.screen === screen}
      onPress={() =>
        show({
          screen,
          printed: display.screen === 'library' ? display.selected : undefined,
          page: screen === display.screen ? display.page : 0,
        })
      }
    />
  );
  const travel = (type: 'UNDO' | 'REDO', label: string, step?: Step): VNode => (
    <Button label={label} hint={step && t(step.label)} isOff={!step} repeats onPress={() => send({ type })} />
  );
  return (
    <nav class="toolbar" aria-label={t('makeGame')}>
      <div>
        {tab('library', t('libraryButton', { number: liveDrafts(drafts).length }))}
        {tab('edit', t('edit'))}
        {hasList(draft) && tab('paper', t('onPaper'))}
        {hasList(draft) && tab('results', t('results'))}
        <b
          class="open-name"
          dir="auto"
          hidden={
            display.screen === 'library' || view.shownDrafts[0] !== draft || view.shownDrafts.length > 1
          }
        >
          {t(nameOf(draft))}
        </b>
      </div>
      <div>
        <Button label={t('new')} onPress={() => send({ type: 'NEW' })} />
        <Button
          label={t('newLikeThis')}
          isOff={!(draft.id in drafts) || display.screen === 'library'}
          onPress={() => send({ type: 'NEW', like: draft.id })}
        />
        {travel('UNDO', t('undo'), history.past.at(-1))}
        {travel('REDO', t('redo'), history.future.at(-1))}
      </div>
    </nav>
  );
}

function Warnings({ view: { t, keeping, hasFailed, unreadable, send } }: ViewProps): VNode {
  const warning =
    keeping === 'none'
      ? t('noStorage')
      : keeping === 'private'
        ? t('privateWindow')
        : hasFailed && t('saveFailed');
  const backUp = <Button label={t('saveBackup')} onPress={() => send({ type: 'BACK_UP' })} />;
  return (
    <div role="alert" class="warnings">
      {warning && (
        <p class="note warning">
          {warning} {backUp}
        </p>
      )}
      {unreadable > 0 && <p class="note">{`${t(unreadableMessage(unreadable))} ${t('unreadableKept')}`}</p>}
    </div>
  );
}

function StatusLine({ view: { t, status, isBusy, send } }: ViewProps): VNode {
  const [messages, more] = [status?.messages.slice(0, 5) ?? [], (status?.messages.length ?? 0) - 5];
  return (
    <div class={{ status: true, error: !!status?.isError }} role="status" tabindex="-1">
      {isBusy && !status?.isError ? t('working') : messages.map((message) => `${t(message)} `)}
      {moreNotes(t, more)}
      {status?.offersUndo && !isBusy && (
        <Button key="undo" label={t('undo')} onPress={() => send({ type: 'UNDO' })} />
      )}
      {status?.isError && <Button key="close" label={t('close')} onPress={() => send({ type: 'TELL' })} />}
    </div>
  );
}

const Question = ({ view: { t, question, send } }: ViewProps): VNode => (
  <dialog key="question" class="question" aria-labelledby="question" onClose={() => send({ type: 'CANCEL' })}>
    <h2 id="question">{t(question!.text)}</h2>
    {question!.answers.map(({ id, label, gives }) => (
      <p key={id}>
        <Button label={t(label)} onPress={() => send({ type: 'ANSWER', answer: id })} />{' '}
        <small>{t(gives)}</small>
      </p>
    ))}
    <Button class="link" label={t('cancel')} onPress={() => send({ type: 'CANCEL' })} />
  </dialog>
);

const SCREENS = { edit: Editor, paper: Paper, results: Results, library: Library };

export function Page({ view }: ViewProps): VNode[] {
  const { screen } = view.display;
  const Screen =
    screen === 'library' || screen === 'results' || view.shownDrafts.some(hasList) ? SCREENS[screen] : Editor;
  return [
    <Header view={view} />,
    <Toolbar view={view} />,
    <Warnings view={view} />,
    <Screen view={view} />,
    <StatusLine view={view} />,
    view.question && <Question view={view} />,
  ] as VNode[];
}
