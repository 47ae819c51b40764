/** Like `localStorage`, whose own keys are those of its items. */
export function fakeStorage(items = {}) {
  const methods = {
    getItem(key) {
      return this[key] ?? null;
    },
    setItem(key, text) {
      this[key] = text;
    },
    removeItem(key) {
      delete this[key];
    },
  };
  return Object.assign(Object.create(methods), items);
}
