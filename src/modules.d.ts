/** `sheet:ui/shared` is the minified text of src/ui/shared.css. scripts/build/bundle.js provides it. */
declare module 'sheet:*' {
  const css: string;
  export default css;
}

/** The built classic scripts, by their names under dist/site, and `notices`, the licences of the games' libraries. scripts/build provides them. */
declare module 'virtual:scripts' {
  const scripts: Record<string, string>;
  export default scripts;
}
