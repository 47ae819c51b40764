/**
 * A platform: scorm-again's run-time, plus the checks that stricter platforms make and it does not.
 * `stored` is what earlier visits left. `kind` adds the ways of one platform, as docs/teachers.md lists them.
 * It is self-contained, so that it can be sent to a browser as text.
 */
export function strictPlatform(Scorm12API, stored = {}, kind = 'moodle') {
  const runTime = new Scorm12API({ logLevel: 5 });
  const loaded = { 'cmi.core.student_name': 'Pupil, Test', 'cmi.core.lesson_mode': 'normal', ...stored };
  // Chamilo prints the state into a script, between single quotes, without escaping its backslashes.
  if (kind === 'chamilo' && stored['cmi.suspend_data'])
    loaded['cmi.suspend_data'] = (0, eval)(`'${stored['cmi.suspend_data'].replaceAll("'", "\\'")}'`);
  runTime.loadFromFlattenedJSON(loaded);
  /** `scores` has every score that was committed, and `published` the grade that Open edX shows. */
  const platform = { stored: { ...stored }, calls: [], faults: [], scores: [], isOffline: false };
  const values = { ...stored };
  const believed = { ...stored };
  const touched = new Set();
  let isFinished = false;

  const RULES = [
    [/suspend_data$/, /^[\w.-]{0,4096}$/],
    [/\.exit$/, /^(suspend)?$/],
    [/\.lesson_status$/, /^(incomplete|completed|browsed)$/],
    [/\.session_time$/, /^\d\d:\d\d:\d\d$/],
    [/\.id$/, /^[!-~]{1,255}$/],
    [/\.result$/, /^(correct|wrong|neutral)$/],
    [/(response|pattern)$/, /^.{0,255}$/],
  ];

  // As in Moodle: only changed values are sent, as one beacon, and one that is lost offline answers "true".
  function commit() {
    const changed = [...touched]
      .map((name) => [name, values[name]])
      .filter(([name, value]) => believed[name] !== value);
    Object.assign(believed, Object.fromEntries(changed));
    touched.clear();
    if (changed.length > 400) platform.faults.push('a commit is too large for a beacon');
    if (platform.isOffline) return;
    for (const [name, value] of changed) {
      platform.stored[name] = value;
      if (name === 'cmi.core.score.raw') platform.scores.push(Number(value));
    }
    if (platform.stored['cmi.core.lesson_status'] === 'completed')
      platform.published = platform.stored['cmi.core.score.raw'];
  }

  const method =
    (name) =>
    (...args) => {
      const [element, value] = args;
      platform.calls.push([name, ...args]);
      if (isFinished) platform.faults.push(`${name} after LMSFinish`);
      if (args.some((arg) => typeof arg !== 'string')) platform.faults.push(`${name} was given a non-string`);
      // The run-time's own commit only copies its whole state, which is slow with 500 words.
      const answer = name === 'LMSCommit' ? 'true' : runTime[name](...args);
      if (answer === 'false' || runTime.LMSGetLastError() !== '0')
        platform.faults.push(`${name}(${args}) was refused`);
      if (name === 'LMSSetValue') {
        if (RULES.some(([which, form]) => which.test(element) && !form.test(value)))
          platform.faults.push(`${element} = ${value}`);
        touched.add(element);
        // Moodle keeps a score as a number.
        values[element] = kind === 'moodle' && element.endsWith('score.raw') ? String(Number(value)) : value;
      }
      if (name === 'LMSFinish' && kind === 'moodle' && !values['cmi.core.lesson_status'])
        platform.stored['cmi.core.lesson_status'] = 'completed';
      if (name === 'LMSCommit' || name === 'LMSFinish' || (kind === 'edx' && name === 'LMSSetValue'))
        commit();
      isFinished ||= name === 'LMSFinish';
      if (name !== 'LMSGetValue') return answer;
      if (kind === 'edx' && /_count|lesson_status|score/.test(element)) return '';
      return element.endsWith('score.raw') ? (values[element] ?? answer) : answer;
    };

  platform.API = Object.fromEntries(
    ['LMSInitialize', 'LMSGetValue', 'LMSSetValue', 'LMSCommit', 'LMSFinish'].map((name) => [
      name,
      method(name),
    ]),
  );
  return platform;
}

function interactions(stored, describe) {
  const count = Object.keys(stored).filter((name) => /interactions\.\d+\.id$/.test(name)).length;
  return Array.from({ length: count }, (_, at) =>
    describe((field) => stored[`cmi.interactions.${at}.${field}`]),
  );
}

/** Each stored interaction that has a result, as `word result`. */
export const interactionsIn = (stored) =>
  interactions(
    stored,
    (field) => field('result') && `${field('correct_responses.0.pattern')} ${field('result')}`,
  ).filter(Boolean);

/** The teacher's report: each column as `word: response`. */
export const reportOf = (stored) =>
  interactions(stored, (field) =>
    `${field('correct_responses.0.pattern')}: ${field('student_response') ?? ''}`.trim(),
  );
