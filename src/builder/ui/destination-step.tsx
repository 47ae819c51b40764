import { h, type VNode } from '@stencil/core';
import { ATTRIBUTES } from '../../publish/attributes';
import { hasList, obstacleOf, optionOf } from '../output/published';
import { adviceFor } from '../output/advice';
import { destinationOf, DESTINATIONS } from '../output/destinations';
import type { ViewProps } from '../view';
import { Button, Cards } from './controls';
import { HandIn } from './hand-in';
import { OUTPUTS } from './outputs';

export function DestinationStep({ view }: ViewProps): VNode {
  const { t, activity, edit } = view;
  const { id, output, steps, collecting, known } = destinationOf(activity);
  const [Output, obstacle] = [OUTPUTS[output], obstacleOf(activity)];
  const isMatch = ATTRIBUTES[activity.game].includes('teams') && !!optionOf(activity, 'teams');
  const givesCodes = hasList(activity) && !isMatch;
  return (
    <div>
      <Cards
        name="destination"
        legend={t('destinationStep')}
        value={id}
        cards={DESTINATIONS.map((one) => ({ id: one.id, name: t(one.name), gives: t(one.gives) }))}
        onChange={(value) => edit({ type: 'field', name: 'destination', value })}
      />
      <div>
        {adviceFor(activity).map(({ text, fixes = [] }) => (
          <p key={text.key} class="note">
            {`${t(text)} `}
            {fixes.map(([label, fix]) => (
              <Button label={t(label)} onPress={() => edit({ type: 'fix', fix })} />
            ))}
          </p>
        ))}
      </div>
      <div>{givesCodes && output !== 'zip' && <HandIn view={view} />}</div>
      <div class="output">
        <ol>
          {[...steps, ...(givesCodes && collecting ? [collecting] : [])].map((step) => (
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
