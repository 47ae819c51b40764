// Builds a script without some of the features in src/core/features.ts.
import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { readText } from '../project.js';

const FLAG = /^HAS_([A-Z]+)$/;
const featureOf = (name) => FLAG.exec(name)?.[1].toLowerCase();

export const FEATURES = readText('src/core/features.ts')
  .match(/(?<=export const )\w+/g)
  .map(featureOf);

const mayHaveEffects = (node) =>
  ts.isCallOrNewExpression(node) ||
  ts.isPropertyAccessExpression(node) ||
  ts.isSpreadAssignment(node) ||
  ts.isSpreadElement(node) ||
  ts.isTemplateExpression(node) ||
  (!ts.isFunctionLike(node) && !!ts.forEachChild(node, mayHaveEffects));

const isTopLevelValue = (node) =>
  ts.isVariableDeclaration(node.parent) &&
  node.parent.initializer === node &&
  !!(node.parent.parent.flags & ts.NodeFlags.Const) &&
  ts.isSourceFile(node.parent.parent.parent.parent);

const isUse = (node) => node.parent.name !== node && node.parent.propertyName !== node;

/**
 * Rewrites Stencil's output, in which our modules are already joined, so that a minifier can drop what is unused.
 * Each flag becomes `true` or `false`. Each top-level constant is marked as free of side effects, which ours are.
 */
export const onlyFeatures = (features, { keepsDescriptions }) => ({
  name: 'features',
  setup(plugin) {
    plugin.onLoad({ filter: /\.cache.components.*\.js$/ }, ({ path }) => {
      const whole = readFileSync(path, 'utf8');
      const text = keepsDescriptions ? whole : whole.replace(/\bdescription: '[^'\n]*',?/g, '');
      let [contents, copied] = ['', 0];
      function replace(start, end, inserted) {
        contents += text.slice(copied, start) + inserted;
        copied = end;
      }
      function visit(node) {
        const feature = ts.isIdentifier(node) && isUse(node) && featureOf(node.text);
        if (FEATURES.includes(feature))
          return replace(node.getStart(), node.end, String(features.includes(feature)));
        const isWrapped = isTopLevelValue(node) && mayHaveEffects(node);
        if (isWrapped) replace(node.pos, node.pos, ' /* @__PURE__ */ (() => (');
        ts.forEachChild(node, visit);
        if (isWrapped) replace(node.end, node.end, '))()');
      }
      ts.forEachChild(ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true), visit);
      return { contents: contents + text.slice(copied) };
    });
  },
});
