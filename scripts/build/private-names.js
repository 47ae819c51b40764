// The property names that a script for pupils may shorten. None is stored, documented, or read by another script.

/** The inspector runs a game's machine with its own XState, so what a machine asks of its actor keeps its name. */
const XSTATE = `_active _actorScope _bookId _clock _complete _current _deferred _doneEvent _error _getPreInitialState
  _initState _initialize _key _last _machine _process _processingStatus _relay _reportError _scheduledEvents _send _set
  _snapshot _stop _stopProcedure _unregister assignment cancelAll deferredActorIds eventListeners getStateNodeById
  getTransitionData idMap internalQueue mailbox microsteps observers sendId syncSnapshot`;

const STENCIL = '__attachShadow __registerHost __stencil__getHostRef';

/** The element's own members, and the data and handlers that go from a view to its screen. */
const VIEWS = `afterRender announcement announcer beforeRender belowReview besideResult canPress celebrates dropStart
  emptyText hadPanel headline holdsFocus isCovered isFull isGrowing isMenu isReading isResult isScramble isSpinning isStartCurrent
  isVowel isWaitingForScripts isWarning keepsFocus langObserver lineUp moreRules onAskToClear onCancel onClear onEnter
  onEscape onImageError onInstructions onLetter onPress onQuit onReadOut onRetry onScores profileButton reportLines
  scoreColumns scoreTable screenOf sending shareButtons shownClue snapshotOf spinnerTimer syncSoon takeModules updateSoon`;

/** The members of a game's definition, its line-ups and the host's services. */
const HOOKS = `announceWrite asksForName endingOf freshRound isCosmetic isDefault isFor isPortable isUntouched moodOf
  protectedKeys savedAs showsTally toPortable waitsForNext wasStoreReplaced wasWrittenElsewhere wasWrittenHere watchTabs beforeSpin recordOf
  isBlocked isSameWord rightLength`;

/** What the ways to play have as functions and flags. */
const WAYS = `beforePress course decorate finalMessage hasPractice isLost isSameWord isWaiting isWanted listFrom missesAllowed
  needsTelling nextWord playedGame rank saveBetween savedKeys scenery shed stops takesHint verdict warnsOfLastMiss
  wordMessage`;

/** Values that pass between functions, and are in no machine's context. */
const PASSING = `canWait inputFrom isDigit isEarlier isHot isMiss isPlay isSent isSlow isTold isTrue isTyping joiners
  levelsOf mostCells onFailure onFile peek playTune rightLength sendBack sending sharedKey showing slots trail twins usesVoice
  wasEmpty`;

/** The private members of `ScormSession`. */
const SCORM = 'activeAt hasUnsent hiddenAt maySend needsNetwork nudgeScore writeInteractions';

/** The inner workings of the platform and the teams. */
const INNER = `attemptKey freshFor isGrading isPlaying isPreview isSuperseded mayReplaceGame moneyPanel purses
  relaunch setHidden`;

const NAMES = [XSTATE, STENCIL, VIEWS, HOOKS, WAYS, PASSING, SCORM, INNER].join(' ').split(/\s+/);

/** Gives the pattern for Terser. A name that is also in a string, or is a text's key, is left alone. */
export function privateNames(statements) {
  const quoted = new Set(statements.flatMap(({ words, keys }) => [...words, ...keys]));
  // Stencil names its private fields `$likeThis$`.
  return new RegExp(`^(\\$\\w+\\$|${NAMES.filter((name) => !quoted.has(name)).join('|')})$`);
}
