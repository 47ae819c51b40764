// What scripts/build provides to the source.

/** `sheet:ui/shared` is the minified text of src/ui/shared.css. */
declare module 'sheet:*' {
  const css: string;
  export default css;
}

/** Imports every module that the registries list. */
declare module 'virtual:modules';

/** Each game's modules, by its tag, without their code. */
declare module 'virtual:registry' {
  const registry: Record<string, import('./core/listing').ModuleListing[]>;
  export default registry;
}

/** What a published page of each game may be joined from, by its tag, in the order in which it must run. */
declare module 'virtual:bundles' {
  const bundles: Record<string, import('./publish/bundles').Bundle[]>;
  export default bundles;
}

/** What an exported game is made of. Each part is inflated when it is first read. */
declare module 'virtual:scripts' {
  /** The built classic scripts, by their names under dist/site, the licences of their libraries, and `localeTemplate`. */
  export const scripts: Record<string, string>;
  /** The pieces of the bundles, each with the keys of its texts. */
  export const pieces: { code: string; keys: string[] }[];
  /** What each script of a published page starts with. */
  export const head: string;
  /** The pupils' texts, by language. */
  export const translations: Record<string, import('./locales/translate').Table>;
}

/** The texts of locales/<lang>/teacher.json, by language, English first. Only the builder may import them. */
declare module 'virtual:teacher-texts' {
  const tables: Record<string, import('./locales/translate').Table>;
  export default tables;
}

/** Each state's description, by its id. The games' classic scripts do without them. */
declare module 'virtual:descriptions' {
  const descriptions: Record<string, string | undefined>;
  export default descriptions;
}
