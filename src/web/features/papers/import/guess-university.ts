const ABBREVIATIONS: [RegExp, string][] = [
  [/여자대$/, '여대'],
  [/외국어대$/, '외대'],
  [/과학기술대$/, '과기대'],
];

/** 이화여자대학교 is also written 이화여자대 and 이화여대. */
function spellingsOf(name: string): string[] {
  const short = name.replace(/\s/g, '').replace(/대학교$/, '대');
  return [short, ...ABBREVIATIONS.map(([long, brief]) => short.replace(long, brief))];
}

/** The university that the text names first. A university press is a passage's source, and does not count. */
export function guessUniversity<Named extends { name: string }>(text: string, universities: Named[]) {
  const searched = text
    .normalize('NFC')
    .replace(/\s/g, '')
    .replace(/대(학교)?출판/g, '');
  const mentions = universities.flatMap((university) =>
    spellingsOf(university.name).map((spelling) => ({ university, at: searched.indexOf(spelling) })),
  );
  return mentions.filter(({ at }) => at >= 0).sort((a, b) => a.at - b.at)[0]?.university;
}
