/**
 * The default of a boolean property: false, unless the page set it before the element was defined.
 * A plain `= false` would overwrite that value before Stencil picks it up.
 */
export const flagDefault = (element: object, property: string): boolean =>
  (Object.hasOwn(element, property) && (element as Record<string, boolean>)[property]) ?? false;
