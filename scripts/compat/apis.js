// An ESLint rule: the oldest browsers have each global, member, option, event, tag and attribute that a script uses.
import ts from 'typescript';
import { typedFile } from './program.js';
import { complaintAbout, featureAt, namesAt } from './support.js';

const ROOTS = [['api'], ['javascript', 'builtins'], ['javascript', 'builtins', 'Intl']];
/** MDN's names for what TypeScript names otherwise. */
const OTHER_NAMES = [
  [/Constructor$|^Readonly(?=Array|Map|Set)/, ''],
  [/^(Big)?(Int|Uint|Float)\d+(Clamped)?Array$/, 'TypedArray'],
  [/^IteratorObject$/, 'Iterator'],
  [/^globalThis$/, 'Window'],
  [/^Console$/, 'console'],
];

const dashed = (name) => name.replace(/[A-Z]/g, '-$&').toLowerCase();
const globalNamed = (name) =>
  featureAt('api', 'Window', name) ?? featureAt('api', name) ?? featureAt('javascript', 'builtins', name);

function memberOf(owner, name) {
  if (owner === 'Window' && globalNamed(name)) return globalNamed(name);
  if (owner === 'CSSStyleDeclaration' && !featureAt('api', owner, name))
    return featureAt('css', 'properties', dashed(name));
  const keys = [name, `${name}_static`, name.replace(/^on(.+)/, '$1_event')];
  return ROOTS.flatMap((root) => keys.map((key) => featureAt(...root, owner, key))).find(Boolean);
}

const keysOf = (node) =>
  node && ts.isObjectLiteralExpression(node) ? node.properties.filter(({ name }) => name?.text) : [];
const uncast = (node) =>
  ts.isAsExpression(node) || ts.isParenthesizedExpression(node) ? uncast(node.expression) : node;

/** Gives a function that lists the features which a node uses, each with the node to blame. */
function featureFinder(program) {
  const checker = program.getTypeChecker();
  const isBuiltIn = (symbol) =>
    symbol?.name === 'globalThis' ||
    symbol?.declarations?.some((one) => program.isSourceFileDefaultLibrary(one.getSourceFile()));

  /** The built-in interfaces that a type is or extends, the nearest first. */
  function ownersOf(given) {
    const type = checker.getApparentType(given);
    if (type.isUnionOrIntersection()) return type.types.flatMap(ownersOf);
    const shape = type.target ?? type;
    const bases = (shape.getBaseTypes() ?? []).flatMap(ownersOf);
    if (!isBuiltIn(type.symbol)) return bases;
    // The static side of a web interface is a type without a name: `declare var URL: { … }`.
    const name =
      type.symbol.name === '__type' ? type.symbol.declarations[0].parent.name?.text : type.symbol.name;
    if (!name) return bases;
    return [name, ...OTHER_NAMES.map((pair) => name.replace(...pair)), ...bases];
  }

  function member(object, name) {
    const types = [object, uncast(object)].map((node) => checker.getTypeAtLocation(node));
    return [...new Set(types.flatMap(ownersOf))].map((owner) => memberOf(owner, name)).find(Boolean);
  }

  function featureOf(node) {
    if (ts.isPropertyAccessExpression(node)) return member(node.expression, node.name.text);
    if (ts.isElementAccessExpression(node) && ts.isStringLiteral(node.argumentExpression))
      return member(node.expression, node.argumentExpression.text);
    if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent))
      return member(node.parent, (node.propertyName ?? node.name).getText());
    if (ts.isRegularExpressionLiteral(node) && /v[a-z]*$/.test(node.text))
      return featureAt('javascript', 'builtins', 'RegExp', 'unicodeSets');
    if (!ts.isIdentifier(node) || node.parent.name === node || node.parent.propertyName === node) return;
    const feature = globalNamed(node.text);
    const symbol = feature && checker.getSymbolAtLocation(node);
    return !symbol?.declarations || isBuiltIn(symbol) ? feature : undefined;
  }

  function callFeatures(call) {
    const { expression: callee, arguments: given = [] } = call;
    const name = (callee.name ?? callee).text;
    if (name === 'addEventListener' && ts.isStringLiteral(given[0] ?? call)) {
      const event = `${given[0].text}_event`;
      return [[given[0], callee.expression ? member(callee.expression, event) : memberOf('Window', event)]];
    }
    if (callee.getText() === 'Object.assign')
      return keysOf(given[1]).map((key) => [key, member(given[0], key.name.text)]);
    const path = featureOf(callee)?.path.concat(ts.isNewExpression(call) ? name : []);
    if (!path) return [];
    const optionOf = (key) =>
      namesAt(...path).find((form) => new RegExp(`(^|_)${key.name.text}_(parameter|option)$`).test(form));
    return [
      [call, ts.isNewExpression(call) && featureAt(...path)],
      ...given.flatMap(keysOf).map((key) => [key, featureAt(...path, optionOf(key))]),
    ];
  }

  function tagFeatures({ tagName, attributes }) {
    const tag = tagName.getText();
    if (!/^[a-z]/.test(tag)) return [];
    return [
      [tagName, featureAt('html', 'elements', tag)],
      ...attributes.properties.filter(ts.isJsxAttribute).flatMap((node) => {
        const name = node.name.getText().toLowerCase();
        const feature =
          featureAt('html', 'elements', tag, name) ??
          featureAt('html', 'global_attributes', name) ??
          (name.startsWith('on') && (memberOf('Element', name) ?? memberOf('HTMLElement', name)));
        const styles = name === 'style' ? keysOf(node.initializer?.expression) : [];
        return [
          [node, feature],
          ...styles.map((key) => [key, featureAt('css', 'properties', dashed(key.name.text))]),
        ];
      }),
    ];
  }

  return (node) => {
    if (ts.isCallExpression(node) || ts.isNewExpression(node)) return callFeatures(node);
    if (ts.isJsxOpeningLikeElement(node)) return tagFeatures(node);
    return [[node.name ?? node, featureOf(node)]];
  };
}

export const apisRule = {
  meta: { type: 'problem', schema: [] },
  create: (context) => ({
    Program() {
      const { program, file } = typedFile(context);
      const featuresOf = featureFinder(program);
      (function visit(node) {
        // Types are gone when the script runs.
        if (ts.isPartOfTypeNode(node)) return;
        for (const [place, feature] of featuresOf(node)) {
          const message = feature && complaintAbout(feature);
          if (message) context.report({ loc: context.sourceCode.getLocFromIndex(place.getStart()), message });
        }
        ts.forEachChild(node, visit);
      })(file);
    },
  }),
};
