import type { ModuleListing } from '../../core/listing';

/** The registry of this game's own modules. */
export const MODULES: ModuleListing[] = [];
