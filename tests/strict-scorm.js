/**
 * A platform: scorm-again's run-time, plus the checks that stricter platforms make and it does not.
 * `stored` is what earlier commits left. It is self-contained, so that it can be sent to a browser as text.
 */
export function strictPlatform(Scorm12API, stored = {}) {
  const runTime = new Scorm12API({ logLevel: 5 });
  runTime.loadFromFlattenedJSON({
    'cmi.core.student_name': 'Pupil, Test',
    'cmi.core.lesson_mode': 'normal',
    ...stored,
  });
  const platform = { stored: { ...stored }, calls: [], faults: [], isOffline: false };
  const believed = { ...stored };
  let pending = {};
  let isFinished = false;

  const RULES = [
    [/suspend_data$/, /^[ -~]{0,4096}$/],
    [/\.exit$/, /^(suspend)?$/],
    [/\.lesson_status$/, /^(incomplete|completed)$/],
    [/\.session_time$/, /^\d\d:\d\d:\d\d$/],
    [/\.id$/, /^[!-~]{1,255}$/],
    [/\.result$/, /^(correct|wrong)$/],
    [/(response|pattern)$/, /^.{0,255}$/],
  ];

  const method =
    (name) =>
    (...args) => {
      platform.calls.push([name, ...args]);
      if (isFinished) platform.faults.push(`${name} after LMSFinish`);
      if (args.some((arg) => typeof arg !== 'string')) platform.faults.push(`${name} was given a non-string`);
      const answer = runTime[name](...args);
      if (answer === 'false' || runTime.LMSGetLastError() !== '0')
        platform.faults.push(`${name}(${args}) was refused`);
      if (name === 'LMSSetValue') {
        const [element, value] = args;
        if (RULES.some(([which, form]) => which.test(element) && !form.test(value)))
          platform.faults.push(`${element} = ${value}`);
        if (value !== believed[element]) pending[element] = value;
        believed[element] = value;
      }
      // As in Moodle: only a commit stores, only changed values are sent, and one made offline is lost but answers "true".
      if (name === 'LMSCommit') {
        if (!platform.isOffline) Object.assign(platform.stored, pending);
        pending = {};
      }
      isFinished ||= name === 'LMSFinish';
      return answer;
    };

  platform.API = Object.fromEntries(
    ['LMSInitialize', 'LMSGetValue', 'LMSSetValue', 'LMSCommit', 'LMSFinish'].map((name) => [
      name,
      method(name),
    ]),
  );
  return platform;
}

/** Each stored interaction as `word result`. */
export function interactionsIn(stored) {
  const count = Object.keys(stored).filter((name) => /interactions\.\d+\.id$/.test(name)).length;
  return Array.from(
    { length: count },
    (_, at) =>
      `${stored[`cmi.interactions.${at}.correct_responses.0.pattern`]} ${stored[`cmi.interactions.${at}.result`]}`,
  );
}
