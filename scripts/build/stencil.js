// Compiles the elements, and cuts Stencil's run-time down to what they use.
import { rollup } from 'rollup';
import { inRoot, runTool } from '../project.js';
import { forRollup } from './imports.js';
import { prune } from './prune.js';

/** Stencil would work these out for all elements together, so that a game paid for what only the builder uses. */
const GAME_FEATURES =
  `allRenderFn element hasRenderFn member method observeAttribute prop propBoolean propString
  shadowDom svg updatable vdomAttribute vdomClass vdomFunctional vdomKey vdomListener vdomPropOrAttr vdomRender vdomStyle
  vdomText`.split(/\s+/);

/** What Stencil has no flag for. */
const UNUSED_BY_GAMES = {
  conditions: [
    [/^memberName\.startsWith\("(attr|prop):"\)$/, false],
    [/^[\w.$]+ === "(template|foreignObject)"$/, false],
    [/^(origGetter|origSetter|globalStyleSheet|!instance|!win\.document)$/, false],
    [/^(globalStyleSheet === void 0|flags & 4|isInitialLoad && rootVnode\.\$attrs\$)$/, false],
    [/^(propName == null|typeof nodeName === "string" && nodeName\.includes\("-"\))$/, false],
    [/^(elm\.shadowRoot && )?rootAppliedStyles\.has\([\w.]+\)$/, false],
    // No game takes over markup from a server, or draws a custom element or a `list` attribute.
    [
      /^(isInitialRender|memberName === "list"|typeof value === "object" && value && "baseVal" in value)$/,
      false,
    ],
    [/^(memberName\[2\] === "-"|containerElm\.shadowRoot && containerElm\.tagName === hostTagName)$/, false],
    [/^vnodeData\.className \|\| vnodeData\.class$/, 'vnodeData.class'],
    // No property has a watcher, or an accessor of its own.
    [/^Object\.keys\(\(\w+ = cmpMeta\.\$watchers\$\)/, '[]'],
    [/^(!propDesc\.get \|\| !!propDesc\.set|elm\.nodeType === 1)$/, true],
    [/^this\.hasOwnProperty\(propName\)$/, false],
    [/^!elm\.tagName\.includes\("-"\)$/, true],
    [/^(cmpMeta\.\$flags\$ & 512|typeof nodeName !== "function" && child\.\$flags\$ === void 0)$/, false],
    [/^(this\.shadowRoot\.mode !== "open"|customElements\.whenDefined\(cmpTag\)\.then\(.*\))$/, false],
  ],
  statements: [
    // These time the steps, or serve slots without a shadow root, lazy loading and host listeners.
    /^(const end\w+ = createTime\(|end(Schedule|Update|Render|PostUpdate|Connected)\(\))/,
    /^(elm\["s-hn"\] = |hostTagName = |if \(containerElm\.shadowRoot && )/,
    /^if \(hostRef == null \? void 0 : hostRef\.\$lazyInstance\$\)/,
    /^(if \(!this\.__hasHostListenerAttached\)|disconnectedCallback\(this\);$)/,
    /^const propDesc = /,
    // No game has these three callbacks.
    /^safeCall\(instance, "componentDidUpdate"/,
    /^if \(isInitialLoad\) \{[^]*"componentWillLoad"[^]*"componentWillUpdate", void 0, elm\);\s*\}$/,
  ],
  members: [
    'vdomFnUtils.forEach',
    'vdomFnUtils.map',
    'plt.ce',
    '.__hasHostListenerAttached',
    'plt.$resourcesUrl$',
    'hostRef.$serializerValues$',
  ],
  bodies: {
    appDidLoad: '',
    setPlatformHelpers: '',
    enqueue: 'return fn()',
    initializeComponent: 'scheduleUpdate(hostRef, true)',
    insertBefore: 'parent.insertBefore(newNode, reference)',
    // A first render has no nodes to compare with.
    isSameVnode: 'return leftVNode.$tag$ === rightVNode.$tag$ && leftVNode.$key$ === rightVNode.$key$',
    sortedAttrNames: 'return attrNames',
  },
};

const RUN_TIMES = {
  games: { features: GAME_FEATURES, unused: UNUSED_BY_GAMES },
  all: { features: [...GAME_FEATURES, 'taskQueue', 'vdomRef'], unused: {} },
};

const PATCH = 'const elm = newVNode2.$elm$ = oldVNode.$elm$;';

/** Stencil compares a virtual node with itself, down to its last child. With this, one that was kept costs nothing. */
const skipUnchanged = (client) => ({
  name: 'skip-unchanged',
  transform(code, id) {
    if (id !== client) return undefined;
    if (!code.includes(PATCH)) throw new Error(`Stencil no longer has ${PATCH}`);
    return code.replace(PATCH, () => `if (oldVNode === newVNode2) return; ${PATCH}`);
  },
});

const fileOf = (name) => `.cache/stencil-for-${name}.js`;

/** For the bundlers: every import of Stencil gets the run-time with this name. */
export const runTime = (name) => ({
  '@stencil/core': fileOf(name),
  '@stencil/core/internal/client': fileOf(name),
});

// --ci turns Stencil's telemetry off. Its output shows only on failure: docs/development.md explains the warning in it.
export const compileElements = () =>
  runTool('@stencil/core', 'stencil', ['build', '--ci'], { stdio: 'pipe' });

export async function writeRunTimes() {
  const client = inRoot('node_modules/@stencil/core/internal/client/index.js');
  for (const [name, { features, unused }] of Object.entries(RUN_TIMES)) {
    const bundle = await rollup({
      input: 'virtual:entry',
      treeshake: { propertyReadSideEffects: false, tryCatchDeoptimization: false },
      onLog() {},
      plugins: [
        {
          name: 'app-data',
          resolveId: (id) => (/\/app-(data|globals)$/.test(id) ? '\0virtual:app-data' : undefined),
        },
        {
          name: 'features',
          // A flag that is written out lets the bundler drop the code behind it.
          transform: (code, id) =>
            id === client
              ? code.replace(/\bBUILD\d*\.(\w+)/g, (_, flag) => String(features.includes(flag)))
              : undefined,
        },
        skipUnchanged(client),
        prune(/internal\/client\/index/, unused),
        forRollup({
          modules: {
            entry: `export { forceUpdate, h, Host, HTMLElement, proxyCustomElement, setPlatformHelpers, transformTag } from ${JSON.stringify(client)};`,
            'app-data': `export const BUILD = {}, Env = {}, NAMESPACE = 'classroom-games', globalStyles = '';`,
          },
        }),
      ],
    });
    await bundle.write({ file: inRoot(fileOf(name)), format: 'es' });
  }
}
