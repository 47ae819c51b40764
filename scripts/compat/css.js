// An ESLint rule: the oldest browsers have each property, value, function, unit, selector and at-rule of a style sheet.
import { parse, toPlainObject, walk } from '@eslint/css-tree';
import { complaintAbout, featureAt, namesAt } from './support.js';

const css = (...path) => featureAt('css', ...path);
const type = (...path) => css('types', ...path);
const unprefixed = (name) => name.replace(/^-[a-z]+-/, '');

const FUNCTION_GROUPS = 'color gradient image transform-function filter-function easing-function basic-shape';
const UNIT_GROUPS = [
  [/^cq/, 'container_query_length_units'],
  [/^dv/, 'viewport_percentage_units_dynamic'],
  [/^lv/, 'viewport_percentage_units_large'],
  [/^sv/, 'viewport_percentage_units_small'],
];

const isWord = (node, word) => node?.type === 'Identifier' && node.name === word;
const isOperator = (node, sign) => node.type === 'Operator' && node.value.trim() === sign;

function functionFeatures({ name, children }, property) {
  const key = name === 'linear' ? 'linear-function' : name;
  const feature =
    [type(key), ...FUNCTION_GROUPS.split(' ').map((group) => type(group, key))].find(Boolean) ??
    css('properties', property, key);
  const form = (name) => feature && featureAt(...feature.path, name);
  return [
    feature,
    isWord(children[0], 'from') && form('relative_syntax'),
    children.some((child) => isWord(child, 'in')) && form('interpolation_color_space'),
    name === 'attr' && children.some((child) => isOperator(child, ',')) && form('fallback'),
    name === 'attr' &&
      (property !== 'content' || children[1]?.type === 'Identifier') &&
      form('type_function'),
  ];
}

/** The features that one node of a property's value uses. */
function valueFeatures(node, property) {
  if (node.type === 'Function') return functionFeatures(node, property);
  if (node.type === 'Dimension') {
    const group = UNIT_GROUPS.find(([pattern]) => pattern.test(node.unit))?.[1];
    return [type('length', group ?? node.unit), type('resolution', node.unit)];
  }
  if (node.type === 'Identifier')
    return [
      css('properties', property, node.name),
      type('global_keywords', node.name),
      type('color', 'system-color', node.name.toLowerCase()),
    ];
  if (node.type !== 'Value') return [];
  const hasSlash = node.children.some((child) => isOperator(child, '/'));
  const forms =
    node.children.length > 1 ? ['multi-keyword_values', 'multiple_keywords', 'shorthand_values'] : [];
  return [...forms, ...(hasSlash ? ['alt_text'] : [])].map((form) => css('properties', property, form));
}

/** The parser leaves a custom property's value, and the fallback of a `var()`, as text. */
function nodesIn(value) {
  const nodes = [];
  walk(value, (node) => {
    if (node.type === 'Raw') nodes.push(...nodesIn(toPlainObject(parse(node.value, { context: 'value' }))));
    else nodes.push(node);
  });
  return nodes;
}

export const cssRule = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const { sourceCode } = context;
    const report = (node, message) => message && context.report({ loc: node.loc, message });
    const check = (node, ...features) =>
      new Set(features.filter(Boolean).map((feature) => complaintAbout(feature))).forEach((message) =>
        report(node, message),
      );
    const checkKnown = (node, name, feature, spellings) =>
      report(node, feature ? complaintAbout(feature, spellings) : `MDN's data does not have ${name}.`);
    const atRulesAround = (node) => sourceCode.getAncestors(node).filter(({ type }) => type === 'Atrule');
    const atRule = (node, ...path) => css('at-rules', atRulesAround(node).at(-1)?.name, ...path);

    function checkPseudo(node) {
      const name = node.name === 'host' && node.children ? 'hostfunction' : node.name;
      checkKnown(node, `:${name}`, css('selectors', name));
    }

    return {
      'Block > Declaration'(node) {
        const property = unprefixed(node.property);
        // A prefixed twin in the same block serves the browsers that need it.
        const spellings = sourceCode
          .getParent(node)
          .children.map((other) => other.property ?? '')
          .filter((other) => unprefixed(other) === property);
        const feature =
          css('properties', property) ?? css('properties', node.property) ?? atRule(node, property);
        if (!property.startsWith('--')) checkKnown(node, node.property, feature, spellings);
        // MDN repeats a property's own gaps under each of its keywords.
        const hasGaps = complaintAbout(feature);
        const used = nodesIn(node.value).flatMap((part) => valueFeatures(part, property));
        check(node, ...used.filter((one) => one && !(hasGaps && one.path[1] === 'properties')));
      },
      Atrule(node) {
        const inner = namesAt('css', 'at-rules', 'page').includes(`at_${node.name}`);
        checkKnown(
          node,
          `@${node.name}`,
          inner ? atRule(node, `at_${node.name}`) : css('at-rules', node.name),
        );
      },
      'AtrulePrelude Feature': (node) =>
        check(
          node,
          atRule(node, node.name.replace(/^(min|max)-/, '')),
          atRule(node, node.name, node.value?.name),
        ),
      'AtrulePrelude Dimension': (node) => check(node, ...valueFeatures(node)),
      FeatureRange: (node) => check(node, atRule(node, 'range_syntax')),
      'FeatureFunction, GeneralEnclosed'(node) {
        const name = node.feature ?? node.function;
        const key = name === 'style' ? 'style_queries_for_custom_properties' : `${name}_queries`;
        checkKnown(node, sourceCode.getText(node), atRule(node, key) ?? atRule(node, name));
      },
      PseudoClassSelector: checkPseudo,
      PseudoElementSelector: checkPseudo,
      'Nth[selector]': (node) => check(node, css('selectors', 'nth-child', 'of_syntax')),
      'AttributeSelector[flags="s"]': (node) =>
        check(node, css('selectors', 'attribute', 'case_sensitive_modifier')),
      'Rule Rule, Rule Atrule': (node) => check(node, css('selectors', 'nesting')),
    };
  },
};
