// KVTML, the vocabulary format of Parley, KWordQuiz and KHangMan.
import type { Draft, Reading } from '../../lists/entry';
import type { Judge } from '../judge';
import { readingOf } from './questions';
import { childAt, elementsOf, findAll, textOf, type XmlNode } from './xml';

/** Each entry's id, with the name of the innermost lesson that has it. */
const lessonsIn = (parent?: XmlNode): [id: string | undefined, name: string][] =>
  elementsOf(parent, 'container').flatMap((lesson) => {
    const name = textOf(childAt(lesson, 'name'));
    return [
      ...elementsOf(lesson, 'entry').map(({ attributes }): [string | undefined, string] => [
        attributes.id,
        name,
      ]),
      ...lessonsIn(lesson),
    ];
  });

function version2(root: XmlNode): (Draft & { more?: string })[] {
  const title = textOf(childAt(root, 'information', 'title'));
  const lessons = new Map(lessonsIn(childAt(root, 'lessons')));
  return elementsOf(childAt(root, 'entries')).map((entry) => {
    const [first, second, third] = elementsOf(entry, 'translation');
    const [answer, clue, more] = [first, second, third].map((side) => textOf(childAt(side, 'text')));
    const category = lessons.get(entry.attributes.id) || title;
    return { line: entry.line, answer, clue: clue || textOf(childAt(first, 'comment')), category, more };
  });
}

function version1(root: XmlNode): (Draft & { more?: string })[] {
  const lessons = new Map(
    findAll(childAt(root, 'lesson'), 'desc').map((lesson) => [lesson.attributes.no, textOf(lesson)]),
  );
  return elementsOf(root, 'e').map((entry) => {
    // Inside a word are its conjugations and the like.
    const [answer, clue, more] = findAll(entry, 'o', 't').map((side) => textOf(side, () => ''));
    return {
      line: entry.line,
      answer,
      clue,
      category: lessons.get(entry.attributes.m) || root.attributes.title,
      more,
    };
  });
}

/** The first language is the answer, and the second, or else the comment, its clue. */
export function readKvtml(root: XmlNode, judge: Judge): Reading {
  const drafts = childAt(root, 'entries') ? version2(root) : version1(root);
  const third = drafts.find(({ more }) => more);
  if (third) judge.report('unused-column', third);
  return readingOf(
    drafts.filter(({ answer, clue }) => answer || clue),
    judge.takeProblems(),
  );
}
