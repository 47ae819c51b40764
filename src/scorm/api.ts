/** SCORM 1.2's run-time. Every call takes and returns strings, so "false" is truthy. */
export interface ScormApi {
  LMSInitialize(empty: ''): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(empty: ''): string;
  LMSFinish(empty: ''): string;
}

/** The same calls, which never throw. Each but `get` returns whether the platform accepted it. */
export interface Connection {
  get: (name: string) => string;
  set(name: string, value: string): boolean;
  call(method: 'LMSInitialize' | 'LMSCommit' | 'LMSFinish'): boolean;
}

type Frame = Window & { API?: ScormApi };

function searchUp(start: Frame | null): Frame | undefined {
  for (let frame = start; frame; frame = frame.parent === frame ? null : frame.parent) {
    try {
      if (frame.API && 'LMSInitialize' in frame.API) return frame;
    } catch {
      // A frame of another origin hides its API, but one above it may be ours again.
    }
  }
  return undefined;
}

/** The platform's own page, which has the API. */
export const findApiFrame = (from: Window): Frame | undefined =>
  searchUp(from) ?? searchUp((from.opener ?? from.top?.opener) as Frame | null);

function answerOf(ask: () => string): string {
  try {
    return String(ask() ?? '');
  } catch {
    return '';
  }
}

export const connectTo = (api: ScormApi): Connection => ({
  get: (name) => answerOf(() => api.LMSGetValue(`cmi.${name}`)),
  set: (name, value) => answerOf(() => api.LMSSetValue(`cmi.${name}`, value)) === 'true',
  call: (method) => answerOf(() => api[method]('')) === 'true',
});

/** "Family, Given" as a child would say it. */
export const spokenName = (learner: string): string => learner.replace(/^([^,]*),(.*)$/, '$2 $1');

export function sessionTime(milliseconds: number): string {
  const seconds = Math.max(0, Math.round(milliseconds / 1000));
  const parts = [Math.min(seconds / 3600, 9999), (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, '0')).join(':');
}
