import { h } from '@stencil/core';
import type { Screen } from '../../ui/screen';
import { PlayScreen } from './play-screen';
import { SetupScreen } from './setup-screen';
import type { FillBlanksView } from './view';

export const screen = (view: FillBlanksView): Screen => ({
  ...view,
  body: () => ('play' in view ? <PlayScreen {...view.play} /> : <SetupScreen {...view.setup} />),
});
