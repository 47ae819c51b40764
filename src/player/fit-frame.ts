// A platform's frame can be taller than the phone that shows it. The game must fit what the child can see.

/** What a game likes to have, the least that it can do with, and what a platform's fixed bar covers, in px. */
const [WANTED, LEAST, BAR] = [640, 270, 60];

function visibleHeight(): number {
  try {
    const frameTop = frameElement!.getBoundingClientRect().top + parent.scrollY;
    return top!.innerHeight - Math.min(BAR, frameTop);
  } catch {
    // Another site's window cannot be measured, but on a phone it is the screen less the browser's bars.
    const [short, long] = [screen.width, screen.height].sort((a, b) => a - b);
    const isPhone = short < 500 && matchMedia('(pointer: coarse)').matches;
    return isPhone ? (innerWidth > short ? short : long) - 2 * BAR : Infinity;
  }
}

export function fitFrame(main: HTMLElement): void {
  if (parent === window) return;
  function fit(): void {
    const room = Math.max(LEAST, visibleHeight());
    main.style.maxHeight = room < Infinity ? `${room}px` : '';
    // Canvas sets a frame's height on this message. Every other page ignores it.
    parent.postMessage(JSON.stringify({ subject: 'lti.frameResize', height: Math.min(WANTED, room) }), '*');
  }
  fit();
  addEventListener('resize', fit);
}
