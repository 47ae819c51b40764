// Whether what a published page stores will be there at the next visit.

const MARKER = 'classroom-games:lasts';

function isUnderAnotherOrigin(): boolean {
  try {
    return !top!.document;
  } catch {
    return true;
  }
}

/** False where `localStorage` is blocked, or may be gone by the next visit. Every call in one tab gives the same answer. */
export function storageLasts(): boolean {
  try {
    const isMarked = localStorage.getItem(MARKER);
    if (!isUnderAnotherOrigin()) return true;
    // WebKit keeps such a frame's storage only until the browser quits.
    if (navigator.vendor.startsWith('Apple')) return false;
    // A link names play.html, so its address is fixed. A file, which holds its activity, may get a new one at each
    // visit, as on Google Sites.
    if (!document.querySelector('[data-activity]')) return true;
    // A reload or a second frame may share a passing address, so only a marker from another tab is proof.
    if (!isMarked) for (const storage of [sessionStorage, localStorage]) storage.setItem(MARKER, '1');
    return !sessionStorage.getItem(MARKER);
  } catch {
    return false;
  }
}
