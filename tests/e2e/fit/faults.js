/** Runs in the page. Lists each way in which the game does not fit its window. */
export function faultsOnScreen() {
  const root = document.querySelector('#game').shadowRoot;
  const all = (selector) => [...root.querySelectorAll(selector)].filter((one) => one.checkVisibility());
  const boxOf = (element) => element.getBoundingClientRect();
  const name = (element) => `${element.className || element.localName} “${element.textContent.slice(0, 20)}”`;
  const scrolls = (box, slack = 1) =>
    box.scrollHeight > box.clientHeight + slack || box.scrollWidth > box.clientWidth + 1;
  const isOutside = (inner, outer) =>
    inner.left < outer.left - 1 ||
    inner.right > outer.right + 1 ||
    inner.top < outer.top - 1 ||
    inner.bottom > outer.bottom + 1;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;

  const [wall] = all('.wall');
  const [picture] = all('.play:not(.finished) [part=picture]');
  const [art] = all('.scene svg, .wheel');
  const shortSide = (element) => Math.min(boxOf(element).width, boxOf(element).height);
  const blocks = all('.play > :not(.read-out)');
  return [
    scrolls(document.documentElement) && 'the page scrolls',
    ...all('.body, .bar, .clue, .stats, .actions, .keyboard, .teams, .podium, .result')
      .filter((box) => scrolls(box, box.matches('.body, .clue') ? 1 : 4))
      .map(
        (box) =>
          `${name(box)} overflows by ${box.scrollHeight - box.clientHeight} × ${box.scrollWidth - box.clientWidth}`,
      ),
    ...all('.message, .stat, .team, .team bdi, .button:not(.read-out), .choice')
      .filter((box) => scrolls(box, 4))
      .map((box) => `${name(box)} is cut`),
    ...blocks.flatMap((a, at) =>
      blocks
        .slice(0, at)
        .filter((b) => overlap(boxOf(a), boxOf(b)))
        .map((b) => `${name(a)} covers ${name(b)}`),
    ),
    all('.player bdi').some((player) => player.offsetWidth < 28) && 'the player’s name is hidden',
    all('.tool').some((tool) => shortSide(tool) < 23.9) && 'a button of the bar is under 24 px',
    all('.tile').some((tile) => isOutside(boxOf(tile), boxOf(wall))) && 'a tile is off the wall',
    all('.play:not(.finished) .tile').some((tile) => tile.offsetWidth < 13) &&
      `tiles are ${all('.tile')[0].offsetWidth} px`,
    all('.key, .typing').some((key) => shortSide(key) < 23.9) && 'a key is under 24 px',
    innerHeight >= 640 &&
      all('.key').some((key) => key.offsetHeight < 40) &&
      !all('.teams').length &&
      `keys are ${all('.key')[0].offsetHeight} px tall`,
    all('.typing').some((field) => field.offsetTop > all('.key').at(-1).offsetTop) &&
      'the field has a row of its own',
    picture && shortSide(picture) < 40 && 'the picture clue is under 40 px',
    picture &&
      art &&
      shortSide(picture) < shortSide(art) &&
      'the picture clue is smaller than the decoration',
  ].filter(Boolean);
}
