// A way to play is a list of attributes, such as `learn scene=garden`. It goes onto the game and into its snippet.
const attributesOf = ({ value }) => value.match(/\S+/g)?.map((pair) => pair.split('=')) ?? [];

for (const example of document.querySelectorAll('.example')) {
  const [game, ways] = [example.firstElementChild, example.querySelector('.ways')];
  ways.addEventListener('change', ({ target }) => {
    for (const [name] of [...ways.elements].flatMap(attributesOf)) game.removeAttribute(name);
    const chosen = attributesOf(target);
    for (const [name, value = ''] of chosen) game.setAttribute(name, value);
    const written = chosen.map(([name, value]) => (value ? ` ${name}="${value}"` : ` ${name}`));
    example.querySelector('[data-way]').textContent = written.join('');
    example.querySelector('[data-copy] + *').textContent = '';
  });
}
