import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';

const matcher = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

/**
 * Refusing a child's own name is worse than letting a prank through, which the host can remove.
 * So a rude word must stand as a word, with at most an ending or a prefix that keeps it one:
 * inside a longer word, as in Anusha, Shital, Fukuda or Dickson, it does not count.
 */
const RUDE_BEFORE = /^(|big|bull|dumb|fat|horse|jack|mother|mr|your|x+)$/;
const RUDE_AFTER = /^(|e?[sz]|ed|ers?|ing?|t?y|bag|face|head|holes?|lord|off|sucker|u|you|x+)$/;

/** Names, without their accents, that as a whole word also match a rude one. */
const REAL_NAMES = new Set(
  `abbo abbos abo analu analy anis annus assy bich cock cocks cuming cumming dick dicker dickers
  dickes dickin dicks dicky dyke dykes fager fagin fu fuk fuku hooker kike negro semen shitu turdu
  turdy`.split(/\s+/),
);

export function isRude(name: string): boolean {
  const plain = name.normalize('NFD').replace(/\p{M}/gu, '');
  // A capital inside a name starts a new word.
  const text = plain.replace(/(\p{Ll})(\p{Lu}\p{Ll})/gu, '$1 $2').toLowerCase();
  return matcher.getAllMatches(text).some(({ startIndex, endIndex }) => {
    const before = /\p{L}*$/u.exec(text.slice(0, startIndex))?.[0] ?? '';
    const after = /^\p{L}*/u.exec(text.slice(endIndex + 1))?.[0] ?? '';
    const word = before + text.slice(startIndex, endIndex + 1) + after;
    // A number is not a word, though 455 can be read as one.
    if (!/\p{L}/u.test(word)) return false;
    return RUDE_BEFORE.test(before) && RUDE_AFTER.test(after) && !REAL_NAMES.has(word);
  });
}
