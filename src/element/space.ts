import css from 'sheet:element/space';

export const PLACEHOLDER = '[data-classroom-game]';

/** The styles that hold the space of the games that these selectors match, so that the page does not jump. */
export const spaceCss = (...selectors: string[]): string => css.replaceAll(PLACEHOLDER, selectors.join());
