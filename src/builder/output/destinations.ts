import type { Draft } from '../library/draft';

/** Its texts are in English, and are translated where they are shown. */
export interface Destination {
  id: string;
  name: string;
  gives: string;
  /** `embed` is the single file, as code to paste. */
  output: 'zip' | 'file' | 'embed' | 'link' | 'snippet';
  steps: string[];
  /** The last step, for a game that gives each pupil a result code. */
  collecting?: string;
  /** How it is known that the steps work. */
  known?: string;
}

const KEEP_ZIP = 'Download the zip. Do not unpack it.';
const UNTESTED = 'These steps have not been tried there. Try the game as a pupil before you set it.';

const SITES_STEPS = [
  'Copy the game’s code with the button below.',
  'At sites.google.com, open or make a site. Choose “Embed”, then “Embed code”. Paste, insert it, and drag the box to be large.',
  'Press “Publish”. Under “Who can view my site”, choose your school or “Public”. Then copy the address with the link button.',
  'For the next game, add a page to the same site, and publish again.',
];
const SITES_KNOWN =
  'These steps were tested on an imitation of Google Sites, so try the game as a pupil. Google may refuse a game with many pictures. Scores are not kept there from one visit to the next.';

export const DESTINATIONS: Destination[] = [
  {
    id: 'moodle',
    name: 'Moodle',
    gives: 'With a grade',
    output: 'zip',
    steps: [
      KEEP_ZIP,
      'In your course, turn on Edit mode, choose “Add an activity or resource”, then “SCORM package”.',
      'Drop the zip into “Package file”. Leave “Maximum grade” at 100.',
      'For a test: under “Attempts management”, set “Number of attempts” to 1. Under “Appearance”, set “Disable preview mode” to Yes, since a preview shows the answers.',
      'For practice: leave attempts unlimited, with the highest counting. A pupil who has seen the answers can then reach 100.',
      'Save. To see which words were hard, open the activity’s Reports, and choose “Interactions report”. Download it, and drop the file on this page.',
    ],
  },
  {
    id: 'classroom',
    name: 'Google Classroom',
    gives: 'Through Google Sites. No automatic grade',
    output: 'embed',
    steps: [
      ...SITES_STEPS,
      'In Classroom, create an assignment, and add that address as a link. Classroom cannot run a game itself, or take a grade from one.',
    ],
    collecting:
      'Pupils press “Copy result”, and paste it as a private comment. Paste those comments under “Results”, or use a form.',
    known: SITES_KNOWN,
  },
  {
    id: 'teams',
    name: 'Microsoft Teams',
    gives: 'As a file. No automatic grade',
    output: 'file',
    steps: [
      'Download the file, and attach it to an assignment or a post.',
      'Pupils download it, and open it in their browser. The preview in Teams may not run it, and Teams cannot take a grade from it.',
      'On an iPad or a phone, a downloaded file may not run either. For those, choose “No web space” above, and post that link.',
    ],
    collecting:
      'Pupils press “Copy result”, and send it to you. Paste their messages under “Results”, or use a form.',
    known: UNTESTED,
  },
  {
    id: 'canvas',
    name: 'Canvas, with SCORM',
    gives: 'With a grade',
    output: 'zip',
    steps: [
      KEEP_ZIP,
      'Open SCORM in your course’s menu, and upload the zip. If it is not there, choose “Canvas, without SCORM” above.',
      'Import it as a graded assignment.',
    ],
    known: UNTESTED,
  },
  {
    id: 'canvas-file',
    name: 'Canvas, without SCORM',
    gives: 'As a file. No automatic grade',
    output: 'file',
    steps: [
      'Download the file, and upload it to your course’s Files.',
      'Add it to a module as a File. Pupils play it there, or download it and open it.',
      'To show it inside a page, paste this in the HTML editor, with the numbers from the file’s address: <iframe src="/courses/COURSE/files/FILE/download" width="100%" height="666"></iframe>',
    ],
    collecting:
      'Pupils press “Copy result”, and send it to you. Paste their messages under “Results”, or use a form.',
    known: UNTESTED,
  },
  {
    id: 'platform',
    name: 'Blackboard, Brightspace or another platform',
    gives: 'With a grade',
    output: 'zip',
    steps: [KEEP_ZIP, 'Add it to your course as a SCORM package (version 1.2), out of 100 points.'],
    known: UNTESTED,
  },
  {
    id: 'file',
    name: 'A file',
    gives: 'For a projector, a shared drive or email',
    output: 'file',
    steps: ['Download the file.', 'Double-click it to play. It needs no internet.'],
  },
  {
    id: 'sites',
    name: 'No web space',
    gives: 'A link and a QR code, through Google Sites',
    output: 'embed',
    steps: [...SITES_STEPS, 'Share that address, or paste it below to get a QR code.'],
    known: SITES_KNOWN,
  },
  {
    id: 'link',
    name: 'A link or QR code',
    gives: 'Where your school hosts these games',
    output: 'link',
    steps: [
      'Share the link, or show the QR code. The whole game is inside the link, so a changed game has a new link.',
      'To put it inside a Canvas or Moodle page, paste the frame code in the HTML editor.',
    ],
  },
  {
    id: 'site',
    name: 'My own website',
    gives: 'A snippet of HTML',
    output: 'snippet',
    steps: [
      'Download each script and their licences, and put them on your site.',
      'Paste the snippet into your page. If your editor deletes it, use the div. The answers are readable in the page’s source.',
    ],
  },
];

export const destinationOf = ({ destination }: Pick<Draft, 'destination'>): Destination =>
  DESTINATIONS.find(({ id }) => id === destination) ?? DESTINATIONS[0];
