import { press } from '../press.js';

const PICTURE = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 6"><path fill="#8fc3ff" d="M0 0h8v6H0z"/><circle cx="4" cy="3" r="2" fill="#ffc83d"/></svg>',
)}`;
const LONG_CLUE =
  'It goes from the sea up into the clouds, falls on the hills as rain or snow, and runs back down the rivers to the sea, where it all begins again the next day.';
const SIX_TEAMS = 'Owls, Hedgehogs, Red Squirrels, Foxes, Kingfishers, Wolves';

const list = (...entries) => JSON.stringify(entries).replaceAll('"', '&quot;');
const type = async (page, text) => {
  await page.focus('>>> .keyboard');
  await page.keyboard.type(text);
};
async function spin(page) {
  await press(page, 'Spin');
  await page.waitForFunction(() => !document.querySelector('#game').shadowRoot.querySelector('.spinning'));
}
async function hurl(page, name) {
  await press(page, name);
  await page.waitForFunction(() => !document.querySelector('#game').shadowRoot.querySelector('.revealing'));
}

/** Each walk is a tag, its attributes, and steps that stop at each state to `look`. Russian has 33 keys. */
export const WALKS = {
  wheel: [
    'wheel-of-fortune',
    `rounds="2" in-order wedges="1000" vowel-cost="2500" solve-bonus="500" sound phrases="${list({ answer: 'The water cycle', clue: LONG_CLUE }, { answer: 'Donaudampfschifffahrtsgesellschaft', clue: 'A company' })}"`,
    async (page, look) => {
      await look('start');
      await spin(page);
      await type(page, 'a');
      await look('no money for a vowel');
      await type(page, 't');
      await press(page, 'Solve');
      await look('solving');
      await type(page, 'hewaercycle\n');
      await look('solved');
      await press(page, 'Next');
      for (const letter of 'zqxjv') {
        await spin(page);
        await type(page, letter);
        if (letter === 'z') await look('a long word');
      }
      await look('result');
    },
  ],
  'wheel with a picture': [
    'wheel-of-fortune',
    `lang="ru" strict-accents seed="b" phrases="${list({ answer: 'солнечный день', clue: 'Когда на небе нет облаков', image: PICTURE })}"`,
    async (page, look) => {
      await spin(page);
      await look('choosing');
    },
  ],
  'the computer': [
    'wheel-of-fortune',
    `rival="hard" seed="a" rounds="2" in-order wedges="5000" sound phrases="${list({ answer: 'The water cycle', clue: 'Rain, rivers and clouds' }, { answer: 'tent', clue: 'A home for a night' })}"`,
    async (page, look) => {
      await spin(page);
      await type(page, 'c');
      await press(page, 'Skip');
      await look('after its two spins');
      await press(page, 'Solve');
      await type(page, 'thewatercycle\n');
      await look('solved');
      await press(page, 'Next', 'Solve');
      await type(page, 'tent\n');
      await look('result');
    },
  ],
  'three teams': [
    'wheel-of-fortune',
    `teams="Owls, Hedgehogs, Red Squirrels" seed="lake" in-order rounds="1" solve-bonus="500" phrases="Coral reef | A home for fish"`,
    async (page, look) => {
      await spin(page);
      await type(page, 'r');
      await look('a hit');
      await press(page, 'Accept answer', 'Next');
      await look('result');
    },
  ],
  'six teams': [
    'wheel-of-fortune',
    `teams="${SIX_TEAMS}" lang="ru" strict-accents wedges="1000" in-order phrases="${list({ answer: 'солнечный день', clue: 'Когда на небе нет облаков', image: PICTURE }, { answer: 'сова', clue: 'Птица' })}"`,
    async (page, look) => {
      await press(page, 'Reject');
      await spin(page);
      await press(page, 'Н', 'Undo');
      await look('undone');
      await press(page, 'Н', 'Money');
      await look('money');
      await press(page, 'Back', 'Accept answer');
      await look('solved');
      await press(page, 'Next');
      await look('second puzzle');
      await press(page, 'Accept answer', 'Next');
      await look('result');
    },
  ],
  guessing: [
    'fill-blanks',
    `in-order keep-going hints="1" sound scene="rocket" phrases="${list({ answer: 'owl', clue: 'It hoots' }, { answer: 'cat', clue: 'It purrs' }, { answer: 'penguin', clue: LONG_CLUE }, { answer: 'ox', clue: 'It pulls a cart' })}"`,
    async (page, look) => {
      await look('menu');
      await press(page, 'Play');
      await type(page, 'owl');
      await look('found');
      await press(page, 'Next');
      await type(page, 'cat');
      await press(page, 'Next');
      await type(page, 'nzqx');
      await look('last chance');
      await press(page, 'Quit');
      await look('quitting');
      await press(page, 'Keep playing');
      await type(page, 'j');
      await look('lost');
      await press(page, 'Next');
      await type(page, 'ox');
      await look('result');
    },
  ],
  spelling: [
    'fill-blanks',
    `autostart spell speak hints="2" lang="ru" strict-accents phrases="${list({ answer: 'достопримечательность', note: 'ж. р.', clue: 'То, что приезжают посмотреть туристы', image: PICTURE })}"`,
    async (page, look) => {
      await look('start');
      await press(page, ...'ДОСТАПРЕМЕЧАТЕЛЬНОСТЬ', 'Check', 'Д');
      await look('a wrong try');
    },
  ],
  'handing in': [
    'fill-blanks',
    `autostart in-order keep-going hand-in="https://forms.school.example/?code={code}" phrases="${list({ answer: 'owl', clue: 'It hoots' }, { answer: 'ox', clue: 'It pulls a cart' })}"`,
    async (page, look) => {
      await type(page, 'owl');
      await press(page, 'Next');
      await type(page, 'zq');
      await look('result');
      await press(page, 'Practise missed words');
      await type(page, 'ox');
      await look('practised');
      await press(page, 'Play again');
      await look('a result that waits');
      await press(page, 'Show');
      await look('the waiting result');
    },
  ],
  'a form that was opened': [
    'fill-blanks',
    `autostart hand-in="https://forms.school.example/?code={code}" phrases="${list({ answer: 'ox', clue: 'It pulls a cart' })}"`,
    async (page, look) => {
      await type(page, 'zq');
      await page.$eval('>>> [part=hand-in]', (link) => {
        link.addEventListener('click', (event) => event.preventDefault());
        link.click();
      });
      await look('the question');
      await press(page, 'Play again');
      await look('a result that may not have arrived');
      await press(page, 'Show');
      await look('the question in My results');
    },
  ],
  learning: [
    'fill-blanks',
    `autostart learn hints="1" scene="garden" in-order phrases="butterfly | It was a caterpillar\nbee | It makes honey"`,
    async (page, look) => {
      await type(page, 'butt');
      await look('scramble');
    },
  ],
  'a lesson': [
    'fill-blanks',
    `learn rounds="1" scene="city" in-order misses="0" phrases="${list(...['ox', 'butterfly', 'Donaudampfschifffahrtsgesellschaft', ...'abcdefghi'].map((answer) => ({ answer, clue: 'A clue' })))}"`,
    async (page, look) => {
      await press(page, 'Play');
      await look('the words');
      await press(page, 'Start');
      await type(page, 'ox\n');
      await look('result');
      await press(page, 'Play again');
      await type(page, 'flybutter');
      await press(page, 'Check');
      await look('a miss');
      await press(page, 'Hide the word');
      await type(page, 'buterfly');
      await look('copying');
    },
  ],
  'a test': [
    'fill-blanks',
    `autostart test speak in-order lang="fr" phrases="${list({ answer: 'Noël', clue: 'Le 25 décembre', image: PICTURE }, { answer: "l'arc-en-ciel", clue: LONG_CLUE }, { answer: 'à peu près', clue: 'Environ' })}"`,
    async (page, look) => {
      await type(page, 'Noel');
      await look('writing');
      await press(page, 'Next');
      await type(page, 'anticonstitutionnellement');
      await look('a long answer');
      await press(page, 'Next', 'Next');
      await look('the sheet');
      await press(page, 'Finish the test');
      await look('result');
    },
  ],
  choosing: [
    'fill-blanks',
    `autostart choose hints="1" in-order seed="a" rounds="2" phrases="${list({ answer: 'The water cycle', clue: LONG_CLUE }, { answer: 'The sun comes up in the east and sets in the west', clue: 'A day', image: PICTURE }, { answer: 'Donaudampfschifffahrtsgesellschaft' }, { answer: 'ox' })}"`,
    async (page, look) => {
      const pick = () => page.click('>>> .choice');
      await look('a long clue');
      await pick();
      await look('picked');
      await press(page, 'Next');
      await look('a picture');
      await pick();
      await look('result');
    },
  ],
  throws: [
    'rock-paper-scissors',
    'best-of="5" opponent="learning" seed="a" sound',
    async (page, look) => {
      await look('start');
      for (const name of ['Rock', 'Paper', 'Rock']) await hurl(page, name);
      await look('a throw');
      while (!(await page.$('>>> .finished'))) await hurl(page, 'Paper');
      await look('result');
      await press(page, 'Why?');
      await look('why');
    },
  ],
};

export const LANGUAGES = ['en', 'es', 'fr', 'de', 'pt', 'ar'];

/** The page keeps the browser's margin, and the game has a title, as a published one does. */
export const pageOf = ([tag, attributes], folder = '') =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><title>Fit</title>
  ${['classroom-games', ...LANGUAGES.slice(1).map((lang) => `locales/${lang}`)].map((name) => `<script src="${folder}${name}.js"></script>`).join('')}
  <${tag} id="game" player="Alexandra" ui-lang="en" storage="memory" ${attributes}><h1 slot="title">Week 12: weather and water</h1></${tag}>`;
