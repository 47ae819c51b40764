// A way to play is a list of attributes, such as `learn scene=garden`. It goes onto the game and into its snippet.
// The address holds the choices, so they outlast a reload and can be sent to a colleague.
const attributesOf = ({ value }) => value.match(/\S+/g)?.map((pair) => pair.split('=')) ?? [];

function apply(example, choice) {
  const game = example.firstElementChild;
  for (const [name] of [...choice.closest('.ways').elements].flatMap(attributesOf))
    game.removeAttribute(name);
  const chosen = attributesOf(choice);
  for (const [name, value = ''] of chosen) game.setAttribute(name, value);
  const written = chosen.map(([name, value]) => (value ? ` ${name}="${value}"` : ` ${name}`));
  example.querySelector('[data-way]').textContent = written.join('');
  example.querySelector('[data-copy] + *').textContent = '';
}

for (const ways of document.querySelectorAll('.ways')) {
  const [example, choices] = [ways.closest('.example'), [...ways.elements]];
  const kept = choices.find(({ name, value }) => new URLSearchParams(location.search).get(name) === value);
  if (kept) apply(example, Object.assign(kept, { checked: true }));
  ways.addEventListener('change', ({ target }) => {
    apply(example, target);
    const address = new URL(location.href);
    address.searchParams.set(target.name, target.value);
    history.replaceState(null, '', address);
  });
}
