import type { Table } from '../locales/translate';

/** `locales/<lang>.js`, from the built script that calls `addLocale(...LOCALE)`. In ASCII, it runs on a page of any encoding. */
export function localeScript(template: string, lang: string, table: Table): string {
  const json = JSON.stringify([lang, table]).replace(
    /[^ -~]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return template.replace('LOCALE', () => json);
}
