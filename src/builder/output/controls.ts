import type { Control } from '../../core/listing';
import { attributeName, type Option } from '../../core/options';
import { gameNamed } from '../../games';
import { optionsOf } from '../../publish/attributes';

const WORD_CONTROLS: Record<string, Control> = {
  strictAccents: { label: 'optionStrictAccents' },
};

const HOST_CONTROLS: Record<string, Control> = {
  colorScheme: {
    label: 'optionColorScheme',
    choices: [
      ['light', 'schemeLight'],
      ['dark', 'schemeDark'],
      ['auto', 'schemeAuto'],
    ],
  },
  sound: { label: 'optionSound' },
};

export type GameControl = Control & { attribute: string; option: Option<unknown> };

/** A game's controls, each with its attribute and its option. */
export function controlsOf(game: string): GameControl[] {
  const { definition, controls } = gameNamed(game)!;
  return Object.entries<Control>({
    ...(definition.list && WORD_CONTROLS),
    ...controls,
    ...HOST_CONTROLS,
  }).map(([name, control]) => ({
    ...control,
    attribute: attributeName(name),
    option: optionsOf(game)[name],
  }));
}
