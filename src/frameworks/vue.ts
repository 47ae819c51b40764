// A server's HTML cannot hold an array or a store, so these components hold the game back until Vue has set them.
import { defineComponent, h, onMounted, shallowRef, toRaw, watch, type Component } from 'vue';
import { spaceCss } from '../element/space';
import { DEFER } from './defer';
import { setProperties, type Properties } from './properties';

/** A game compares these by identity, and Vue's users change them in place. */
const DATA = ['phrases', 'strings'];

/** No proxy reaches the game: a store's private fields would throw behind one. */
function plain(name: string, given: unknown): unknown {
  const value = toRaw(given);
  if (!DATA.includes(name) || !value || typeof value !== 'object') return value;
  return Array.isArray(value) ? value.slice() : { ...value };
}

/** `properties` has the game's own props. Vue puts other attributes and the listeners on the element by itself. */
export function gameComponent(tag: string, name: string, properties: string[]): Component {
  const innerHTML = spaceCss(tag);
  return defineComponent(
    (props: Properties, { attrs, slots }) => {
      const game = shallowRef<HTMLElement>();
      function update(): void {
        const values = properties.map((property) => [property, plain(property, props[property])] as const);
        if (game.value) setProperties(game.value, Object.fromEntries(values));
      }
      onMounted(update);
      watch(() => props, update, { deep: true, flush: 'post' });

      return () =>
        h(tag, { [DEFER]: '', ref: game }, [
          h('style', { nonce: attrs.nonce, innerHTML }),
          slots.default?.(),
        ]);
    },
    { name, props: properties },
  );
}
