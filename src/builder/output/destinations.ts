import type { TeacherKey } from '../../locales/teacher';
import type { Activity } from '../library/activity';

export interface Destination {
  id: string;
  name: TeacherKey;
  gives: TeacherKey;
  /** `embed` is the single file, as code to paste. */
  output: 'zip' | 'file' | 'embed' | 'link' | 'snippet';
  steps: TeacherKey[];
  /** The last step, for a game that gives each pupil a result code. */
  collecting?: TeacherKey;
  /** The file does not play there, so pupils must be told to download it. */
  needsDownload?: boolean;
  /** How it is known that the steps work. */
  known?: TeacherKey;
}

const SITES_STEPS: TeacherKey[] = [
  'sitesStepCopy',
  'sitesStepEmbed',
  'sitesStepPublish',
  'sitesStepNextGame',
];

/** Those where a pupil's progress lasts come first. */
export const DESTINATIONS: Destination[] = [
  {
    id: 'moodle',
    name: 'moodleName',
    gives: 'givesGrade',
    output: 'zip',
    steps: [
      'stepKeepZip',
      'moodleStepAdd',
      'moodleStepUpload',
      'moodleStepTest',
      'moodleStepPractice',
      'moodleStepReport',
    ],
  },
  {
    id: 'canvas',
    name: 'canvasName',
    gives: 'givesGrade',
    output: 'zip',
    steps: ['stepKeepZip', 'canvasStepUpload', 'canvasStepImport'],
    known: 'stepsUntested',
  },
  {
    id: 'platform',
    name: 'platformName',
    gives: 'givesGrade',
    output: 'zip',
    steps: ['stepKeepZip', 'platformStepAdd'],
    known: 'stepsUntested',
  },
  {
    id: 'link',
    name: 'linkName',
    gives: 'linkGives',
    output: 'link',
    steps: ['linkStepShare', 'linkStepFrame'],
  },
  {
    id: 'file',
    name: 'fileName',
    gives: 'fileGives',
    output: 'file',
    steps: ['fileStepDownload', 'fileStepOpen'],
  },
  {
    id: 'teams',
    name: 'teamsName',
    gives: 'givesFile',
    output: 'file',
    steps: ['teamsStepAttach', 'teamsStepOpen', 'teamsStepMobile'],
    needsDownload: true,
    collecting: 'collectingByMessage',
    known: 'stepsUntested',
  },
  {
    id: 'canvas-file',
    name: 'canvasFileName',
    gives: 'givesFile',
    output: 'file',
    steps: ['canvasFileStepUpload', 'canvasFileStepModule', 'canvasFileStepEmbed'],
    needsDownload: true,
    collecting: 'collectingByMessage',
    known: 'stepsUntested',
  },
  {
    id: 'site',
    name: 'websiteName',
    gives: 'websiteGives',
    output: 'snippet',
    steps: ['websiteStepScripts', 'websiteStepSnippet'],
  },
  {
    id: 'classroom',
    name: 'classroomName',
    gives: 'classroomGives',
    output: 'embed',
    steps: [...SITES_STEPS, 'classroomStepAssign'],
    collecting: 'classroomCollecting',
    known: 'sitesTested',
  },
  {
    id: 'sites',
    name: 'sitesName',
    gives: 'sitesGives',
    output: 'embed',
    steps: [...SITES_STEPS, 'sitesStepShare'],
    known: 'sitesTested',
  },
];

export const destinationOf = ({ destination }: Pick<Activity, 'destination'>): Destination =>
  DESTINATIONS.find(({ id }) => id === destination) ?? DESTINATIONS[0];

/** A frame in Google Sites has a new address at each visit, so the browser keeps nothing for it. */
export const keepsProgress = ({ output }: Destination): boolean => output !== 'embed';

/** A class page is a page of its own, so it is no snippet. */
export const destinationsFor = (activities: Activity[]): Destination[] =>
  DESTINATIONS.filter(({ output }) => output !== 'snippet' || !activities.some(({ plan }) => plan));

const FOR_ONE_GAME: TeacherKey[] = ['moodleStepTest', 'moodleStepPractice', 'sitesStepNextGame'];

/** How to hand a class page out again, so that pupils keep their progress. */
const AGAIN: Partial<Record<Destination['output'], TeacherKey>> = {
  zip: 'planAgainZip',
  file: 'planAgainFile',
  link: 'planAgainLink',
  embed: 'planAgainSites',
};

export const pageSteps = ({ steps, collecting, output }: Destination): TeacherKey[] => [
  ...steps.filter((step) => !FOR_ONE_GAME.includes(step)),
  ...(collecting ? (['planCollecting'] as const) : []),
  AGAIN[output] ?? 'planAgainFile',
];
