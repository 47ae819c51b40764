// Over a server's HTML, React sets no property and adds no listener on a custom element. These components do both.
import {
  createElement,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  type FunctionComponent,
  type ReactNode,
  type Ref,
} from 'react';
import { spaceCss } from '../element/space';
import { DEFER } from './defer';
import { setProperties, type Properties } from './properties';

type Props = Properties & { ref?: Ref<HTMLElement>; children?: ReactNode };
type Handler = (event: Event) => void;

/** `properties` has the game's own props, and `events` each event's type by its prop. React takes the other props. */
export function gameComponent(
  tag: string,
  displayName: string,
  properties: string[],
  events: Record<string, string>,
): FunctionComponent<Props> {
  const css = spaceCss(tag);

  function Game({ ref, children, ...props }: Props): ReactNode {
    const game = useRef<HTMLElement>(null);
    const latest = useRef(props);

    useLayoutEffect(() => {
      const element = game.current!;
      latest.current = props;
      // The listeners go with the element. A cleanup would lose the events of a game that Suspense hides.
      if (element.hasAttribute(DEFER))
        for (const [name, type] of Object.entries(events))
          element.addEventListener(type, (event) => (latest.current[name] as Handler | undefined)?.(event));
      setProperties(element, Object.fromEntries(properties.map((name) => [name, props[name]])));
    });
    useImperativeHandle(ref, () => game.current!, []);

    const others = Object.entries(props).filter(([name]) => !properties.includes(name) && !events[name]);
    return createElement(
      tag,
      { ...Object.fromEntries(others), [DEFER]: '', ref: game },
      // A browser hides a nonce from scripts, which React would report as a mismatch.
      createElement('style', { nonce: props.nonce, suppressHydrationWarning: true }, css),
      children,
    );
  }
  return Object.assign(Game, { displayName });
}
