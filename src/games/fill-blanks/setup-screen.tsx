import { h, type VNode } from '@stencil/core';
import { buttons, type ButtonList } from '../../ui/button';
import { Card } from '../../ui/card';
import { Message, type StatusMessage } from '../../ui/status';
import { TextEntry, type TextEntryProps } from '../../ui/text-entry';
import { Scene, type SceneProps } from './scene';

export interface SetupProps {
  title: string;
  /** The title gets the focus. */
  autofocus?: boolean;
  scene?: SceneProps;
  categories?: ButtonList;
  /** What a way to play draws itself. */
  content?: () => VNode;
  entry?: TextEntryProps;
  message: StatusMessage;
  actions?: ButtonList;
}

/** The screens with no word on them: the menu, the name, the categories and the goodbye. */
export const SetupScreen = ({
  title,
  autofocus,
  scene,
  categories,
  content,
  entry,
  message,
  actions,
}: SetupProps): VNode => (
  <Card title={title} autofocus={autofocus}>
    {scene && <Scene {...scene} />}
    {categories && <div class="categories">{buttons(categories)}</div>}
    {entry && <TextEntry {...entry} />}
    {entry ? <Message {...message} /> : <p part="message">{message.text}</p>}
    {content?.()}
    {actions && <div class="actions">{buttons(actions)}</div>}
  </Card>
);
