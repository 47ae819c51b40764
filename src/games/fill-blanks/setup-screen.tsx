import { h, type VNode } from '@stencil/core';
import { buttons, type ButtonList } from '../../ui/button';
import { Card } from '../../ui/card';
import { Message, type StatusMessage } from '../../ui/status';
import { TextEntry, type TextEntryProps } from '../../ui/text-entry';
import { Scene, type SceneProps } from './scene';

export interface SetupProps {
  title: string;
  scene?: SceneProps;
  categories?: ButtonList;
  entry?: TextEntryProps;
  message: StatusMessage;
  actions?: ButtonList;
}

/** The screens with no word on them: the menu, the name, the categories and the goodbye. */
export const SetupScreen = ({ title, scene, categories, entry, message, actions }: SetupProps): VNode => (
  <Card title={title} autofocus={!!categories}>
    {scene && <Scene {...scene} />}
    {categories && <div class="categories">{buttons(categories)}</div>}
    {entry && <TextEntry {...entry} />}
    {entry ? <Message {...message} /> : <p part="message">{message.text}</p>}
    {actions && <div class="actions">{buttons(actions)}</div>}
  </Card>
);
