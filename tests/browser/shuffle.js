// Mocha runs tests in the order of their file. This shuffles them, so that none can lean on an earlier one.
let state = 2026;
const random = () => (state = (state * 48_271) % 0x7fffffff);
const shuffle = (items) =>
  items
    .map((item) => [random(), item])
    .sort(([a], [b]) => a - b)
    .forEach(([, item], at) => (items[at] = item));

function shuffleSuite({ tests, suites }) {
  shuffle(tests);
  shuffle(suites);
  suites.forEach(shuffleSuite);
}

before(function () {
  shuffleSuite(this.test.parent);
});
