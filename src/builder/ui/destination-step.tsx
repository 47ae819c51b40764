import { h, type VNode } from '@stencil/core';
import { ATTRIBUTES } from '../../publish/attributes';
import { isPage } from '../class-page/plan';
import { hasList, optionOf } from '../output/published';
import { adviceFor } from '../output/advice';
import { destinationOf, destinationsFor, keepsProgress, pageSteps } from '../output/destinations';
import { obstacleIn } from '../output/files';
import type { ViewProps } from '../view';
import { PageNotes } from './class-page/notes';
import { Button, Cards, type CardsProps } from './controls';
import { HandIn } from './hand-in';
import { OUTPUTS } from './outputs';

function Places({ view: { t, activity, edit } }: ViewProps): VNode {
  const cards = (lasts: boolean): CardsProps['cards'] =>
    destinationsFor([activity])
      .filter((one) => keepsProgress(one) === lasts)
      .map(({ id, name, gives }) => ({ id, name: t(name), gives: t(gives) }));
  return (
    <div>
      {[true, false].map((lasts) => {
        const legend = lasts ? t('progressLasts') : t('progressIsLost');
        return [
          <h3 class="places">{legend}</h3>,
          <Cards
            name="destination"
            legend={legend}
            value={destinationOf(activity).id}
            cards={cards(lasts)}
            onChange={(value) => edit({ type: 'field', name: 'destination', value })}
          />,
        ] as VNode[];
      })}
    </div>
  );
}

const Advice = ({ view: { t, activity, edit } }: ViewProps): VNode => (
  <div key="advice">
    {adviceFor(activity).map(({ text, fixes = [] }) => (
      <p key={text.key} class="note">
        {`${t(text)} `}
        {fixes.map(([label, fix]) => (
          <Button label={t(label)} onPress={() => edit({ type: 'fix', fix })} />
        ))}
      </p>
    ))}
  </div>
);

export function DestinationStep({ view }: ViewProps): VNode {
  const { t, activity, activities } = view;
  const destination = destinationOf(activity);
  const { output, collecting, known } = destination;
  const [Output, obstacle] = [OUTPUTS[output], obstacleIn(activity, activities)];
  const isMatch = ATTRIBUTES[activity.game].includes('teams') && !!optionOf(activity, 'teams');
  const givesCodes = isPage(activity) || (hasList(activity) && !isMatch);
  const steps = isPage(activity)
    ? pageSteps(destination)
    : [...destination.steps, ...(givesCodes && collecting ? [collecting] : [])];
  return (
    <div>
      <Places view={view} />
      {isPage(activity) ? <PageNotes view={view} page={activity} /> : <Advice view={view} />}
      <div>{givesCodes && output !== 'zip' && <HandIn view={view} />}</div>
      <div class="output">
        <ol>
          {steps.map((step) => (
            <li>{t(step)}</li>
          ))}
        </ol>
        <p hidden={!known}>
          <small>{known && t(known)}</small>
        </p>
        <p class="note" hidden={!obstacle}>
          {obstacle && t(obstacle)}
        </p>
        <Output view={view} />
      </div>
    </div>
  );
}
