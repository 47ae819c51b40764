// Takes unused features out of a library, where a bundler cannot see that they are unused.
import ts from 'typescript';

const { factory } = ts;
const bodyOf = (text) =>
  factory.createBlock([factory.createExpressionStatement(factory.createIdentifier(text))]);

/**
 * Gives a Rollup plugin for the files that match `files`. `conditions` pairs a pattern for an expression with its
 * value, which is a boolean or the text of another expression, `statements` has patterns for statements to drop,
 * `catches` for catch clauses to drop, `members` names methods and properties to drop, and `bodies` has a new body for
 * each named function.
 * It fails where one of these finds nothing, so that an upgrade of the library cannot pass unnoticed.
 */
export function prune(files, { conditions = [], statements = [], catches = [], members = [], bodies = {} }) {
  const unmatched = new Set([
    ...conditions.map(([pattern]) => pattern),
    ...statements,
    ...catches,
    ...members,
    ...Object.keys(bodies),
  ]);
  let isUsed = false;

  const transformer = (context) =>
    function visit(node) {
      const name = node.name?.text ?? node.name?.expression?.text;
      const isMember = ts.isClassElement(node) || ts.isObjectLiteralElement(node);
      const owned = `${node.parent?.name?.text ?? node.parent?.parent?.name?.text ?? ''}.${name}`;
      if (isMember && members.includes(owned)) return void unmatched.delete(owned);
      const dropped = ts.isStatement(node) && statements.find((pattern) => pattern.test(node.getText()));
      if (dropped) return void unmatched.delete(dropped);
      const caught = node.catchClause && catches.find((pattern) => pattern.test(node.catchClause.getText()));
      if (caught) {
        unmatched.delete(caught);
        return visit(node.tryBlock);
      }
      const declared = ts.isFunctionDeclaration(node)
        ? name
        : ts.isArrowFunction(node) && node.parent.name?.text;
      if (declared && Object.hasOwn(bodies, declared)) {
        unmatched.delete(declared);
        return ts.visitEachChild(
          node,
          (child) => (child === node.body ? bodyOf(bodies[declared]) : child),
          context,
        );
      }
      const isTest =
        node === node.parent?.condition ||
        ts.isBinaryExpression(node) ||
        ts.isCallExpression(node) ||
        ts.isConditionalExpression(node) ||
        (ts.isIfStatement(node.parent ?? node) && node.parent.expression === node);
      const [pattern, value] = (isTest && conditions.find(([one]) => one.test(node.getText()))) || [];
      if (!pattern) return ts.visitEachChild(node, visit, context);
      unmatched.delete(pattern);
      return factory.createIdentifier(`(${value})`);
    };

  return {
    name: 'prune',
    transform(code, id) {
      if (!files.test(id.replaceAll('\\', '/'))) return undefined;
      isUsed = true;
      const source = ts.createSourceFile('', code, ts.ScriptTarget.Latest, true, ts.ScriptKind.JS);
      return ts.createPrinter().printFile(ts.transform(source, [transformer]).transformed[0]);
    },
    buildEnd(error) {
      if (!error && isUsed && unmatched.size)
        throw new Error(`${files} no longer has ${[...unmatched].join(', ')}.`);
    },
  };
}
