import { h, type VNode } from '@stencil/core';
import type { Display } from '../context';

import { primaryLanguage } from '../../letters/language';
import { isPage } from '../class-page/plan';
import { liveActivities } from '../library/activity';
import type { Step } from '../library/history';
import { hasList } from '../output/published';
import { LANGUAGES } from '../translate';
import type { ViewProps } from '../view';
import { PageEditor } from './class-page/page-editor';
import { Button, Select } from './controls';
import { Editor } from './editor';
import { Library } from './library';
import { Markbook } from './markbook/markbook';
import { moreNotes } from './more-notes';
import { Paper } from './paper';
import { fullNameOf } from './names';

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
  const { t, activity, activities, display, history, send, show } = view;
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
          page: screen === display.screen && screen !== 'markbook' ? display.page : 0,
          place: { view: 'table', classId: display.place.classId, since: display.place.since },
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
        {tab('library', t('libraryButton', { number: liveActivities(activities).length }))}
        {tab('edit', t('edit'))}
        {hasList(activity) && tab('paper', t('onPaper'))}
        {tab('markbook', t('markbook'))}
        <b
          class="open-name"
          dir="auto"
          hidden={
            display.screen === 'library' ||
            display.screen === 'markbook' ||
            view.shownActivities[0] !== activity ||
            view.shownActivities.length > 1
          }
        >
          {fullNameOf(view, activity)}
        </b>
      </div>
      <div>
        <Button label={t('new')} onPress={() => send({ type: 'NEW' })} />
        <Button
          label={t('newLikeThis')}
          isOff={!(activity.id in activities) || display.screen === 'library' || isPage(activity)}
          onPress={() => send({ type: 'NEW', like: activity.id })}
        />
        {travel('UNDO', t('undo'), history.past.at(-1))}
        {travel('REDO', t('redo'), history.future.at(-1))}
      </div>
    </nav>
  );
}

function Warnings({ view: { t, persistence, hasFailed, unreadable, send } }: ViewProps): VNode {
  const warning =
    persistence === 'none'
      ? t('noStorage')
      : persistence === 'private'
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
      {unreadable.length > 0 && (
        <p class="note">{`${t('unreadableActivities', { count: unreadable.length })} ${t('unreadableKept')}`}</p>
      )}
    </div>
  );
}

function StatusLine({ view: { t, status, isBusy, progress, target, hasFailed, send } }: ViewProps): VNode {
  const [messages, more] = [status?.messages.slice(0, 5) ?? [], (status?.messages.length ?? 0) - 5];
  return (
    <div class={{ status: true, error: !!status?.isError }} role="status" tabindex="-1">
      {isBusy && `${progress?.name ? t('readingFile', progress) : t('working')} `}
      {(!isBusy || status?.isError) && messages.map((message) => `${t(message)} `)}
      {moreNotes(t, more)}
      {status?.offersUndo && hasFailed && t('saveFailed')}
      {status?.offersUndo && !isBusy && (
        <Button key="undo" label={t('undo')} onPress={() => send({ type: 'UNDO' })} />
      )}
      {status?.isError && <Button key="close" label={t('close')} onPress={() => send({ type: 'TELL' })} />}
      {/* Its row may have left the screen. */}
      {target && <Button key="stop" label={t('stopRecording')} onPress={() => send({ type: 'STOP' })} />}
    </div>
  );
}

const Question = ({ view: { t, question, send } }: ViewProps): VNode => (
  <dialog
    key={question!.about}
    class="question"
    aria-labelledby="question"
    onClose={() => send({ type: 'CANCEL' })}
  >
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

const Open = ({ view }: ViewProps): VNode =>
  isPage(view.activity) ? <PageEditor view={view} page={view.activity} /> : <Editor view={view} />;

const SCREENS = { edit: Open, paper: Paper, markbook: Markbook, library: Library };

export function Page({ view }: ViewProps): VNode[] {
  const { screen } = view.display;
  const Screen =
    screen === 'library' || screen === 'markbook' || view.shownActivities.some(hasList)
      ? SCREENS[screen]
      : Open;
  return [
    <Header view={view} />,
    <Toolbar view={view} />,
    <Warnings view={view} />,
    <Screen view={view} />,
    <StatusLine view={view} />,
    view.question && <Question view={view} />,
  ] as VNode[];
}
