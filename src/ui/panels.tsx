import { h, type VNode } from '@stencil/core';
import { LONGEST_NAME } from '../scores/rows';
import type { AnyShell } from '../shell/shell';
import { Button } from './button';
import { ScoreTable } from './score-table';
import type { Screen } from './screen';
import { ReportButtons, reportText } from './self-report';
import { TextEntry } from './text-entry';

export function Card({ title, isNext }: { title: string; isNext?: boolean }, children: VNode[]): VNode {
  return (
    <div key={`card ${title}`} class="card">
      <h2 tabindex="-1" data-focus={isNext}>
        {title}
      </h2>
      {children}
    </div>
  );
}

/** What one press opens in place of the game. */
export function Panel({ shell, screen }: { shell: AnyShell; screen: Screen }): VNode {
  const {
    panel,
    panelState,
    keeper,
    ui: { t },
  } = shell;
  const back = <Button label={t('back')} onPress={() => shell.show()} />;
  if (panel === 'instructions') {
    return (
      <Card title={t('instructions')} isNext>
        <ul class="rules">{screen.instructions().map((rule) => rule && <li>{rule}</li>)}</ul>
        {back}
      </Card>
    );
  }
  if (panel === 'scores') {
    return (
      <Card title={t('scores')} isNext={!panelState}>
        <ScoreTable shell={shell} columns={screen.scoreColumns} />
        {back}
      </Card>
    );
  }
  if (panel === 'result') {
    return (
      <Card title={t('selfReported')} isNext>
        <p class="sheet report" tabindex="0">
          {reportText(shell).replace(/.*\n/, '')}
        </p>
        <p role="status">{panelState && t(panelState)}</p>
        <div class="actions">
          <ReportButtons shell={shell} />
          {back}
        </div>
      </Card>
    );
  }
  return (
    <Card title={t('profile')} isNext={!!keeper.platform}>
      {screen.profile?.()}
      {keeper.platform ? (
        <p>{t('platformName')}</p>
      ) : (
        <TextEntry
          label={t('askName')}
          action={t('save')}
          maxLength={LONGEST_NAME}
          isNext
          onEnter={(name) => (name.trim() ? shell.setPlayer(name) : shell.show())}
        />
      )}
      <div class="actions">
        {back}
        {shell.session!.player && !keeper.platform && (
          <Button label={t('noName')} look="quiet" onPress={() => shell.setPlayer('')} />
        )}
      </div>
    </Card>
  );
}

export function Offer({ shell }: { shell: AnyShell }): VNode {
  const { t } = shell.ui;
  const answer = (resumes: boolean) => (): void => shell.session!.answerOffer(resumes);
  return (
    <Card title={t('unfinished')}>
      <div class="actions">
        <Button label={t('continue')} look="primary" isNext onPress={answer(true)} />
        {!shell.keeper.isGrading && <Button label={t('newGame')} onPress={answer(false)} />}
      </div>
    </Card>
  );
}

/** The list is loading, or the game cannot start. */
export function Waiting({ shell }: { shell: AnyShell }): VNode {
  const {
    failure,
    ui: { t },
  } = shell;
  if (!failure) {
    return (
      <div key="loading" class="card">
        <i class="spinner" />
        <p part="message">{t('loading')}</p>
      </div>
    );
  }
  const retry = (): void => {
    failure.retry!();
    shell.redraw();
  };
  return (
    <Card title={t('cannotStart')}>
      <p part="message">{shell.failureText()}</p>
      {failure.details && (
        <p class="sheet report" lang="en" dir="ltr" tabindex="0">
          {failure.details}
        </p>
      )}
      {failure.retry && <Button label={t('retry')} look="primary" isNext onPress={retry} />}
    </Card>
  );
}
