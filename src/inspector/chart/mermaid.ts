import type { Definition, StateInfo } from '../internals';
import { labelLines } from './layout';

/** Mermaid takes any character as a numbered entity, and many of them in no other way. */
const safe = (text: string): string =>
  text.replace(/[^\p{L}\p{N} _.,()[\]]/gu, (sign) => `#${sign.codePointAt(0)};`);

/** The machine as a Mermaid state diagram. */
export function mermaidOf({ root, transitions }: Definition): string {
  const names = new Map<string, string>();
  const nameOf = (id: string): string => names.get(id) ?? names.set(id, `s${names.size}`).get(id)!;

  function linesOf({ id, name, initial, children }: StateInfo): string[] {
    const head = `state "${safe(name)}" as ${nameOf(id)}`;
    if (!children.length) return [head];
    const inside = children.flatMap((child, at) => [
      ...(at && !initial ? ['--'] : []),
      ...linesOf(child),
      ...(child.kind === 'final' ? [`${nameOf(child.id)} --> [*]`] : []),
    ]);
    if (initial) inside.push(`[*] --> ${nameOf(initial)}`);
    return [`${head} {`, ...inside.map((line) => `  ${line}`), '}'];
  }

  const states = linesOf(root);
  const arrows = transitions.flatMap((transition) =>
    (transition.targets.length ? transition.targets : [transition.source]).map(
      (target) =>
        `${nameOf(transition.source)} --> ${nameOf(target)}: ${safe(labelLines(transition).join(' '))}`,
    ),
  );
  return ['stateDiagram-v2', ...[...states, ...arrows].map((line) => `  ${line}`), ''].join('\n');
}
