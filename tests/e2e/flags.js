import { CHROMIUM_FLAGS } from '../../scripts/chromium.js';

/** Even headless, each new window would load the address bar's popups, which takes longer than most tests. */
export const TEST_FLAGS = [...CHROMIUM_FLAGS, '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup'];
