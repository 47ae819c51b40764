/** Gives `translate="no"`, so that a browser does not translate the very word that is asked. Stencil sets the property, a boolean. */
export const UNTRANSLATED = { translate: false as never };
