import { h, type VNode } from '@stencil/core';
import { ATTRIBUTES } from '../../publish/attributes';
import { hasList, obstacleOf, optionOf } from '../output/activity';
import { adviceFor } from '../output/advice';
import { destinationOf, DESTINATIONS } from '../output/destinations';
import type { ViewProps } from '../view';
import { Button, Cards } from './controls';
import { HandIn } from './hand-in';
import { OUTPUTS } from './outputs';

export function DestinationStep({ view }: ViewProps): VNode {
  const { t, draft, edit } = view;
  const { id, output, steps, collecting, known } = destinationOf(draft);
  const [Output, obstacle] = [OUTPUTS[output], obstacleOf(draft)];
  const isMatch = ATTRIBUTES[draft.game].includes('teams') && !!optionOf(draft, 'teams');
  const givesCodes = hasList(draft) && !isMatch;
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
        {adviceFor(draft).map(({ text, cures = [] }) => (
          <p key={text.key} class="note">
            {`${t(text)} `}
            {cures.map(([label, cure]) => (
              <Button label={t(label)} onPress={() => edit({ type: 'cure', cure })} />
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
