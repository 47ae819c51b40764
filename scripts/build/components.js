import ts from 'typescript';
import { GAMES } from '../games.js';
import { readText } from '../project.js';

export const PUBLIC_TAGS = [...GAMES, 'game-inspector'];

export const className = (tag) => tag.replace(/(?:^|-)(.)/g, (_, letter) => letter.toUpperCase());

/** What Stencil found out about each public element. */
export function publicComponents() {
  const { components } = JSON.parse(readText('.cache/components.json'));
  return PUBLIC_TAGS.map((tag) => ({
    ...components.find((component) => component.tag === tag),
    isGame: GAMES.includes(tag),
  }));
}

/** The members of `GameEventMap`, each with its comment. */
export function gameEvents() {
  const source = ts.createSourceFile('', readText('src/element/events.ts'), ts.ScriptTarget.Latest, true);
  const { members } = source.statements.find(({ name }) => name?.text === 'GameEventMap');
  return members.map(({ name, type, jsDoc }) => ({
    name: name.text,
    type: type.getText(),
    docs: jsDoc[0].comment,
  }));
}
