const STARTS_WITH_ENDING =
  /^(?:[은는을를에의가와과로도만며고다서게지기면야요니라나까던든할한된될인적들]|으로\S*|에[서게는도]\S*|이[다며고라었]\S*|하[는고여며게지기였면다]\S*|[되했였었았됐]\S+|[한된는인]다\S*|적[인으이]\S*|들[은이을의에과]\S*|부터|까지|처럼|라[고는]|시오)[.,?!”’]*$/;
const ENDS_A_WORD = /(?:[은는을를의에와과며고게면된한할던]|\S[이가도로서만지여인나어해]|^[수것그이등더및때또])$/;

/**
 * Korean lines break inside words too. Where the file does not say whether a space fell at a break, this goes by how
 * the rest of the text spells those syllables, and then by word endings.
 */
export function spacingJudge(lines: string[]): (line: string, next: string) => boolean {
  const wordsOf = (line: string) =>
    line
      .replace(/<\/?u>/g, '')
      .trim()
      .split(/\s+/);
  const beginnings = new Set<string>();
  for (const word of lines.flatMap((line) => wordsOf(line).slice(1))) {
    for (let length = 2; length <= Math.min(word.length, 12); length++) beginnings.add(word.slice(0, length));
  }
  return (line, next) => {
    const [before = '', after = ''] = [wordsOf(line).at(-1), wordsOf(next)[0]];
    if (/^[.,)\]”’」』]/.test(after) || /[([“‘「『·-]$/.test(before)) return false;
    if (/[.,?!]$/.test(before)) return true;
    if (STARTS_WITH_ENDING.test(after)) return false;
    if (!/[가-힣]$/.test(before) || !/^[가-힣]/.test(after)) return true;
    return !beginnings.has(before + after.charAt(0)) && (ENDS_A_WORD.test(before) || beginnings.has(after.slice(0, 2)));
  };
}
