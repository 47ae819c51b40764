// The build stores scripts and translations deflated, and each is inflated when it is first used.
import { inflateSync, strFromU8, strToU8 } from 'fflate';

/** A read-only stand-in for the object whose JSON was deflated and put in base64. */
export function lazyObject<Value extends object>(compressed: string): Value {
  let inflated: Value | undefined;
  const value = (): Value =>
    (inflated ??= JSON.parse(strFromU8(inflateSync(strToU8(atob(compressed), true)))) as Value);
  return new Proxy({} as Value, {
    get: (_, key) => Reflect.get(value(), key),
    has: (_, key) => key in value(),
    ownKeys: () => Reflect.ownKeys(value()),
    getOwnPropertyDescriptor: (_, key) => Reflect.getOwnPropertyDescriptor(value(), key),
  });
}
