export type { Activity, ClassPage, PageActivity } from './activity';
export { buildHtml } from './html';
export { iframeCode, playerUrl } from './link';
export { qrCode } from './qr-code';
export { buildScorm } from './scorm-package';
export { buildSnippet, type SnippetOptions } from './snippet';
