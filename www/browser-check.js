// Runs before the game's scripts, and is written in ES5 so that a browser which cannot read those can read this.
(function () {
  var main = document.getElementsByTagName('main')[0];

  function refuse() {
    var message = document.createElement('p');
    message.setAttribute('role', 'alert');
    message.dir = 'auto';
    message.appendChild(
      document.createTextNode(
        main.getAttribute('data-too-old') ||
          'This browser is too old for the game. Try another device, or ask your teacher. It needs Chrome or Edge 111, Firefox 125, Safari 16.4 (iOS 16.4) or later.'
      )
    );
    main.setAttribute('data-unsupported', '');
    main.innerHTML = '';
    main.appendChild(message);
  }

  if (!window.DecompressionStream || !('adoptedStyleSheets' in document)) refuse();
  window.addEventListener('error', function (event) {
    // Without Intl.Segmenter, lists in the Latin alphabet still play, and others throw.
    var isTooNew = event.error instanceof SyntaxError || /Segmenter/.test(event.message);
    if (isTooNew) refuse();
  });
})();
