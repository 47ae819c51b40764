import type { ImportList } from '../../lists/load';
import { ListError } from '../../lists/refusal';

/** In the package, the user's bundler puts the readers in a file of their own. Classic scripts use get-readers-script.ts. */
export const getImportList = (): Promise<ImportList> =>
  import('../../list-readers/index').then(
    ({ importList }) => importList,
    () => Promise.reject(new ListError('list-needs-readers', { name: 'list-readers.js' })),
  );
