// Only the snippet that is on the clipboard says that it was copied.
const buttons = document.querySelectorAll('[data-copy]');

for (const button of buttons) {
  button.addEventListener('click', async () => {
    const [snippet, status] = [button.previousElementSibling, button.nextElementSibling];
    for (const other of buttons) other.nextElementSibling.textContent = '';
    getSelection().selectAllChildren(snippet);
    try {
      await navigator.clipboard.writeText(snippet.textContent);
      status.textContent = 'Copied';
    } catch {
      status.textContent = 'Selected: press Ctrl+C';
    }
  });
}
