import type { Translation } from '../../../locales/translate';
import type { wheelTexts } from '../texts';

/** French, model-translated. */
export default {
  wheelTitle: 'Roue de la fortune',
  money: '{amount} $',
  spin: 'Tourner',
  solve: 'Résoudre',
  undo: 'Revenir',
  accept: 'Accepter la réponse',
  turns: 'Tours',
  total: 'Total',
  puzzle: 'Énigme',
  wheel: 'La roue indique {wedge}',
  free: 'Tour gratuit',
  missTurn: 'Passe',
  bankrupt: 'Banqueroute',
  standings: 'Classement',
  spinPrompt: 'Tourne la roue, ou résous l’énigme.',
  spinAgain: 'Tourne encore !',
  spinning: 'Elle tourne…',
  pickLetter: '{money} ! Choisis une lettre.',
  pickOnFree: 'Tour gratuit ! Choisis une lettre : une erreur ne coûte rien.',
  vowelPrice: 'Une voyelle coûte {money}.',
  noLetterLeft: 'Il ne reste que des voyelles, et tu ne peux pas en payer. Tourne ou résous.',
  earned: 'Tu gagnes {money}.',
  turnLost: 'Tu perds un tour.',
  turnKept: 'Tu gardes ton tour.',
  missTurnSaid: 'Tu perds un tour !',
  bankruptSaid: 'Banqueroute ! Tu perds ton argent et un tour.',
  solvePrompt: 'Remplis les cases vides, puis appuie sur Vérifier.',
  wrongSolution: 'Ce n’est pas ça.',
  undone: 'Le dernier essai est annulé.',
  teamsTurn: 'Au tour de {team}.',
  teamSolved: 'L’équipe {team} a trouvé et gagne {money}.',
  nobodySolved: 'Personne n’a trouvé.',
  solvedPuzzle: 'Tu as trouvé.',
  outOfTurns: 'Plus aucun tour.',
  youLose: 'Tu as perdu.',
  finalMoney: 'Ton score est de {money}.',
  puzzlesSolved: 'Énigmes résolues : {solved} sur {total}.',
  teamWins: 'L’équipe {team} gagne, avec {money}.',
  teamsTie: 'Égalité !',
  tiedTeams: '{teams} : {money} par équipe.',
  ruleSpin:
    'Tourne la roue, puis choisis une lettre. Une bonne consonne rapporte la somme pour chacune de ses cases.',
  ruleFreeVowel: 'Une voyelle ne rapporte rien. Elle ne coûte que ton lancer.',
  rulePaidVowel: 'Une voyelle ne rapporte rien et coûte {money}, juste ou fausse.',
  ruleTurns: {
    one: 'Tu as {count} tour. Une mauvaise lettre te le fait perdre.',
    other: 'Tu as {count} tours. Une mauvaise lettre en fait perdre un.',
  },
  ruleMiss: '« Passe » fait perdre un tour.',
  ruleBankrupt: '« Banqueroute » fait perdre un tour et ton argent.',
  ruleFree:
    'Sur « Tour gratuit », erreur et voyelle ne coûtent rien, et une bonne consonne rapporte {money} par case.',
  ruleSolve:
    'Tu connais la réponse ? Appuie sur Résoudre et remplis les cases. Une erreur fait perdre un tour.',
  ruleSuddenDeath:
    'Tu connais la réponse ? Appuie sur Résoudre et remplis les cases. Une erreur fait perdre l’énigme.',
  ruleRounds: { one: 'Une partie compte {count} énigme.', other: 'Une partie compte {count} énigmes.' },
  ruleTeams:
    'Quand une équipe perd un tour, la suivante joue. Seule celle qui trouve garde son argent, au moins {money}.',
  takesWedges:
    'jusqu’à 36 sommes, « free », « miss » ou « bankrupt », séparées par des virgules, dont au moins une somme',
  takesTeams: '2 à 6 noms différents de 40 caractères au plus, séparés par des virgules',
} satisfies Translation<typeof wheelTexts>;
