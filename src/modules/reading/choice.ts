// Whether the child who is playing has asked for easier reading.
import { fromTransition } from 'xstate';
import { fingerprint } from '../../core/hash';
import { storageAreaOf } from '../../host/environment';
import type { SessionContext } from '../../host/session/context';
import { foldName, isNameless } from '../../scores/rows';

export interface Choice {
  isOn?: boolean;
  /** A hash of the child's name, so that no name stays behind once the scores are cleared. Empty for a nameless child. */
  owner?: string;
}

/**
 * A named child's choice is stored. A nameless child's is not, since the next one is nameless too: it lasts until the
 * page is left, and becomes hers when she adds her name.
 */
export const choiceActor = fromTransition(
  (choice: Choice, { type, session }: { type: string; session?: SessionContext }): Choice => {
    if (!session) return choice;
    const { player, account, environment } = session;
    const owner = isNameless(player) ? '' : fingerprint(foldName(player));
    // A platform has no room for it, and names each child.
    const { preferences } = account ? environment.local : storageAreaOf(session);
    const isToggle = type === 'TOGGLE_READING';
    if (owner === choice.owner && !isToggle) return choice;
    const isOn = isToggle ? !choice.isOn : choice.isOn && !choice.owner;
    if (owner && (isOn || isToggle)) preferences.set('reading', isOn ? 'yes' : '', owner);
    return { owner, isOn: owner ? !!preferences.get('reading', owner) : isOn };
  },
  {},
);
