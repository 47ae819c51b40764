import type { Draft } from './draft';

export interface Destination {
  id: string;
  name: string;
  gives: string;
  output: 'zip' | 'file' | 'link' | 'snippet';
  steps: string[];
}

export const DESTINATIONS: Destination[] = [
  {
    id: 'moodle',
    name: 'Moodle',
    gives: 'With a grade',
    output: 'zip',
    steps: [
      'Download the zip. Do not unpack it.',
      'In your course, turn on Edit mode, choose “Add an activity or resource”, then “SCORM package”.',
      'Drop the zip into “Package file”. Leave “Maximum grade” at 100.',
      'For a test: under “Attempts management”, set “Number of attempts” to 1. Under “Appearance”, set “Disable preview mode” to Yes, since a preview shows the answers.',
      'For practice: leave attempts unlimited, with the highest counting. A pupil who has seen the answers can then reach 100.',
      'Save. To see which words were hard, open the activity’s Reports, and choose “Interactions report”. Tick “Summary of right answer” there to see each column’s word.',
    ],
  },
  {
    id: 'canvas',
    name: 'Canvas, with SCORM',
    gives: 'With a grade',
    output: 'zip',
    steps: [
      'Download the zip. Do not unpack it.',
      'Open SCORM in your course’s menu, and upload the zip. If it is not there, choose “Canvas, without SCORM” above.',
      'Import it as a graded assignment, and try it as a student: these steps are untested.',
    ],
  },
  {
    id: 'platform',
    name: 'Blackboard, Brightspace or another platform',
    gives: 'With a grade',
    output: 'zip',
    steps: [
      'Download the zip. Do not unpack it.',
      'Add it to your course as a SCORM package (version 1.2), out of 100 points.',
      'Try it as a student: these steps are untested.',
    ],
  },
  {
    id: 'canvas-file',
    name: 'Canvas, without SCORM',
    gives: 'No grade, no hosting',
    output: 'file',
    steps: [
      'Download the file, and upload it to your course’s Files.',
      'Add it to a module as a File. Pupils play it there, or download it and open it.',
      'To show it inside a page, paste this in the HTML editor, with the numbers from the file’s address: <iframe src="/courses/COURSE/files/FILE/download" width="100%" height="666"></iframe>',
      'Pupils can press “Copy result” and hand that in. Try it as a student: these steps are untested.',
    ],
  },
  {
    id: 'file',
    name: 'A file',
    gives: 'For a projector, a shared drive or email',
    output: 'file',
    steps: ['Download the file.', 'Double-click it to play. It needs no internet.'],
  },
  {
    id: 'link',
    name: 'A link or QR code',
    gives: 'For any page that takes a link or a frame',
    output: 'link',
    steps: [
      'Share the link, or show the QR code. The whole game is inside the link.',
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

export const destinationOf = ({ destination }: Draft): Destination =>
  DESTINATIONS.find(({ id }) => id === destination) ?? DESTINATIONS[0];
