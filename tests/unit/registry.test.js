import { readFileSync } from 'node:fs';
import { relative, sep } from 'node:path';
import { describe, expect, it } from 'vitest';
import { filesIn, readText, ROOT } from '../../scripts/project.js';
import { HOST_OPTIONS } from '../../src/core/options';
import { GAMES } from '../../src/games';
import * as machines from '../../src/games/machines';

/** A class page's stars, picture and Today's words are Learn's, and its samples are lessons and tests. */
const BUILT_ON_LEARN = /class-page|-term\.js$/;

const propsIn = (file) => [...readText(file).matchAll(/@Prop\(\) (\w+)/g)].map((match) => match[1]);

describe.each(GAMES)('$definition.tag', ({ definition: { tag, options, list, machine }, controls }) => {
  it('is named outside its folder only by the registry and the list of exported machines', () => {
    const name = new RegExp(tag.replaceAll('-', '-?'), 'i');
    const files = ['src', 'scripts'].flatMap(filesIn).filter((file) => name.test(readFileSync(file, 'utf8')));
    const outside = files
      .map((file) => relative(ROOT, file).replaceAll(sep, '/'))
      .filter((file) => !file.startsWith(`src/games/${tag}/`) && file !== 'src/components.d.ts')
      .filter((file) => tag !== 'fill-blanks' || !BUILT_ON_LEARN.test(file));
    expect(outside).toEqual(['src/games/index.ts', 'src/games/machines.ts']);
  });

  it('has a property for each option, and a control in the builder', () => {
    const classes = [
      'src/element/game-element.ts',
      list && 'src/words/word-game-element.ts',
      `src/games/${tag}/${tag}.tsx`,
    ];
    const names = Object.keys({ ...HOST_OPTIONS, ...list?.options, ...options });
    expect(classes.filter(Boolean).flatMap(propsIn).sort()).toEqual(
      [...names, 'uiLang', 'strings', 'inspect'].sort(),
    );
    expect(Object.keys(controls).sort()).toEqual(
      Object.keys(options)
        .filter((name) => name !== 'category' && name !== 'handIn')
        .sort(),
    );
  });

  it('is an entry point of the package, and its machine is exported', () => {
    expect(JSON.parse(readText('package.json')).exports).toHaveProperty([`./${tag}`]);
    expect(Object.values(machines)).toContain(machine());
  });
});
