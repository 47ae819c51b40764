export type { Activity } from './activity';
export { buildHtml } from './html';
export { iframeCode, playerUrl, qrCode } from './link';
export { buildScorm } from './scorm-package';
export { buildSnippet, type SnippetOptions } from './snippet';
