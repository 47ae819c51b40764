// The class page on the home page. Its script moves the dates, so that the third week is always this one.
import { ALL_MODULES } from '../registry.js';
import { importSource } from '../source.js';
import { classicScript } from './bundle.js';

const WEEKS = {
  'The dge sound': {
    Otters:
      'edge | The side of a cliff or a table\nbadge | You pin it on your coat\nhedge | A wall made of bushes',
    Herons:
      'bridge | It takes a road over a river\nfridge | It keeps milk cold\nknowledge | Everything that you know',
  },
  'Silent k': {
    Otters: 'knee | Your leg bends here\nknot | You tie it in string\nknock | Tap on a door',
    Herons: 'knife | It cuts bread\nknight | A soldier in armour\nknuckle | A joint in your finger',
  },
  'Silent w': {
    Otters: 'wrap | Put paper round a present\nwrite | Make words with a pen\nwren | A small brown bird',
    Herons:
      'wrist | Between your hand and your arm\nwreck | A ship on the sea bed\nwriggle | Move like a worm',
  },
};

const activities = Object.entries(WEEKS).flatMap(([title, groups], week) =>
  Object.entries(groups).flatMap(([group, phrases]) =>
    ['learn', 'test'].map((way) => ({
      game: 'fill-blanks',
      title,
      group,
      opens: `2001-01-${String(1 + 7 * week).padStart(2, '0')}`,
      attributes: { phrases, [way]: '', scene: 'garden' },
    })),
  ),
);

export async function demoTermScript() {
  const { completePage } = await importSource(
    'class-page',
    `import 'virtual:modules'; export * from './src/publish/class-page.ts';`,
    { modules: ALL_MODULES },
  );
  const page = completePage({ title: 'Our spellings', activities });
  return classicScript(`import { packPageLink } from './src/publish/link-packing.ts';
    const page = ${JSON.stringify(page)};
    const [DAY, WEEK] = [86400000, 604800000];
    const today = Math.floor((Date.now() - new Date().getTimezoneOffset() * 60000) / DAY) * DAY;
    const shift = Math.floor((today - Date.parse(page.activities.at(-1).opens)) / WEEK) * WEEK;
    for (const activity of page.activities)
      activity.opens = new Date(Date.parse(activity.opens) + shift).toJSON().slice(0, 10);
    packPageLink(page).then((packed) => {
      document.querySelector('#class-page iframe').src = document.querySelector('#class-page [data-open]').href = 'play.html#' + packed;
    });`);
}
