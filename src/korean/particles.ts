/** Each pair as [after a final consonant, after a vowel]. */
const FORMS = {
  '은/는': ['은', '는'],
  '이/가': ['이', '가'],
  '을/를': ['을', '를'],
  '과/와': ['과', '와'],
  '와/과': ['과', '와'],
  '으로/로': ['으로', '로'],
  '이나/나': ['이나', '나'],
  '이라/라': ['이라', '라'],
  '이라고/라고': ['이라고', '라고'],
  '이라는/라는': ['이라는', '라는'],
  '이에요/예요': ['이에요', '예요'],
} as const;

type ParticlePair = keyof typeof FORMS;

/** ㄹ is apart because it takes 로, as a vowel does. */
type Ending = 'vowel' | 'rieul' | 'consonant';

const DIGIT_NAMES = '영일이삼사오육칠팔구';
const UNIT_NAMES: Record<string, string> = { '%': '트', $: '러' };
const FIRST_SYLLABLE = 0xac00;
const FINALS = 28;
const RIEUL = 8;

function syllableEnding(syllable: string): Ending {
  const final = (syllable.charCodeAt(0) - FIRST_SYLLABLE) % FINALS;
  if (final === 0) return 'vowel';
  return final === RIEUL ? 'rieul' : 'consonant';
}

/** Capitals and single letters are read by name (엘, 엠); words by their usual Korean sound. */
function latinEnding(word: string): Ending {
  if (word.length === 1 || /[A-Z]$/.test(word)) {
    if (/[lr]$/i.test(word)) return 'rieul';
    return /[mn]$/i.test(word) ? 'consonant' : 'vowel';
  }
  if (/le?$/.test(word)) return 'rieul';
  return /(?:[mn]e?|ng|ck|[aeiou][bckpt])$/.test(word) ? 'consonant' : 'vowel';
}

function endingOf(word: string): Ending {
  // NFKC opens ① into 1, ㉮ into 가 and ㉠ into a bare consonant. Brackets and quotes are not read aloud.
  const spoken = [...word.normalize('NFKC').slice(-40)];
  const lastAt = spoken.findLastIndex((character) => /[\p{L}\d%$]/u.test(character));
  const last = spoken[lastAt] ?? '';
  if (/[가-힣]/.test(last)) return syllableEnding(last);
  if (/\d/.test(last)) return syllableEnding(DIGIT_NAMES.charAt(Number(last)));
  if (/[\u1100-\u1112]/.test(last)) return last === '\u1105' ? 'rieul' : 'consonant';
  const unit = UNIT_NAMES[last];
  if (unit) return syllableEnding(unit);
  const latin = /[A-Za-z]+$/.exec(spoken.slice(0, lastAt + 1).join(''));
  return latin ? latinEnding(latin[0]) : 'vowel';
}

/** The form of a particle that follows a word as it is read aloud: 문제 1은, (가)는, ㉠을, DNA가. */
export function particleFor(word: string, pair: ParticlePair): string {
  const [afterConsonant, afterVowel] = FORMS[pair];
  const ending = endingOf(word);
  if (ending === 'rieul' && pair === '으로/로') return afterVowel;
  return ending === 'vowel' ? afterVowel : afterConsonant;
}

export function withParticle(word: string, pair: ParticlePair): string {
  return word + particleFor(word, pair);
}
