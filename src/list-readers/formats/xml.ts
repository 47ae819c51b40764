import { Parser } from 'htmlparser2';
import { LIMITS } from '../../lists/entry';
import { ListError } from '../../lists/refusal';
import { ImportError } from '../refusal';

/** Names are in lower case and have no prefix. */
export interface XmlNode {
  name: string;
  attributes: Record<string, string | undefined>;
  children: (XmlNode | string)[];
  line: number;
}

const local = (name: string): string => name.slice(name.indexOf(':') + 1).toLowerCase();

/** The root element. The parser knows no DTD, so no entity is ever fetched or expanded. */
export function parseXml(xml: string): XmlNode {
  const open: XmlNode[] = [{ name: '', attributes: {}, children: [], line: 1 }];
  let [line, nextBreak] = [1, xml.indexOf('\n')];
  const parser: Parser = new Parser(
    {
      onopentagname(name) {
        for (; nextBreak >= 0 && nextBreak < parser.startIndex; line++)
          nextBreak = xml.indexOf('\n', nextBreak + 1);
        const node = { name: local(name), attributes: {}, children: [], line };
        open.at(-1)!.children.push(node);
        // The parser's cost grows with the square of the depth.
        if (open.push(node) > LIMITS.depth) throw new ListError('list-too-deep');
      },
      onattribute: (name, value) => (open.at(-1)!.attributes[local(name)] = value),
      onclosetag: () => open.pop(),
      ontext: (text) => open.at(-1)!.children.push(text),
    },
    { xmlMode: true, lowerCaseTags: true },
  );
  parser.write(xml);
  const [root] = elementsOf(open[0]);
  if (!root) throw new ImportError('xml-unknown');
  if (open.length > 1) throw new ImportError('xml-cut-short');
  return root;
}

export const elementsOf = (node?: XmlNode, name?: string): XmlNode[] =>
  (node?.children ?? []).filter(
    (child): child is XmlNode => typeof child !== 'string' && (name ?? child.name) === child.name,
  );

/** Follows a path of names down from a node. */
export const childAt = (node: XmlNode | undefined, ...path: string[]): XmlNode | undefined =>
  path.reduce((parent, name) => elementsOf(parent, name)[0], node);

/** The outermost elements with one of these names, at any depth. */
export const findAll = (node: XmlNode | undefined, ...names: string[]): XmlNode[] =>
  elementsOf(node).flatMap((child) => (names.includes(child.name) ? child : findAll(child, ...names)));

/** `special` may give an element's text itself. */
export const textOf = (node?: XmlNode, special?: (node: XmlNode) => string | undefined): string =>
  (node?.children ?? [])
    .map((child) => (typeof child === 'string' ? child : (special?.(child) ?? textOf(child, special))))
    .join('');
