import { LIMITS } from '../../contract/limits.ts';
import { plainNotation } from './expression.ts';
import { isSameQuantity, readQuantities } from './quantity.ts';
import { keyWithoutEndings, spelling, unframed, verbStem, withoutEndings, withoutPredicate } from './wordings.ts';

/** No accepted form is so long, and the patterns that read one need a bound. */
const LONGEST = LIMITS.keyPointCharacters * 2;

const core = (typed: string) => unframed(plainNotation(typed).replace(/\s+/g, ' '));

/** Whether the whole of what was written is one of the accepted forms. Containing one is not enough. */
export function matchesKey(forms: readonly string[], written: string): boolean {
  const given = written.length > LONGEST ? '' : core(written);
  if (!given) return false;
  const wordings = [given, ...withoutEndings(given)];
  const spellings = wordings.map(spelling);
  const quantities = wordings.flatMap(readQuantities);
  const stem = verbStem(given);
  return forms.map(core).some((key) => {
    const accepted = [key, ...keyWithoutEndings(key)];
    return (
      accepted.some((text) => spellings.includes(spelling(text))) ||
      spelling(withoutPredicate(given)) === spelling(key) ||
      (stem !== undefined && stem === verbStem(key) && /다$|[음함됨]$/.test(key)) ||
      accepted.flatMap(readQuantities).some((wanted) => quantities.some((own) => isSameQuantity(wanted, own)))
    );
  });
}

/** The same for answers that differ only in spacing, ending or notation, so that a teacher decides on them at once. */
export function groupingKey(written: string): string {
  if (written.length > LONGEST) return written;
  const given = core(written);
  const [bare = given] = withoutEndings(given);
  const [quantity] = readQuantities(bare);
  if (!quantity) return spelling(bare);
  return JSON.stringify(quantity, (_, value) =>
    typeof value === 'number' && !Number.isSafeInteger(value) ? Number(value.toPrecision(12)) : value,
  );
}
