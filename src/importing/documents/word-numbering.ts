// Word turns a typed "1." or "(가)" into automatic numbering, which mammoth reduces to "a list". Questions and
// passages are found by these labels, so they are written back as text.

const SEQUENCES: Record<string, string> = {
  ganada: '가나다라마바사아자차카타파하',
  chosung: 'ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊㅋㅌㅍㅎ',
  decimalEnclosedCircle: '①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮',
  upperRoman: 'ⅠⅡⅢⅣⅤⅥⅦⅧⅨⅩ',
  lowerRoman: 'ⅰⅱⅲⅳⅴⅵⅶⅷⅸⅹ',
  upperLetter: 'ABCDEFGHIJKLMNOPQRSTUVWXYZ',
  lowerLetter: 'abcdefghijklmnopqrstuvwxyz',
};

const NUMBERED_PARAGRAPH = /<w:numPr>((?:<[^<>]*\/>|\s)*)<\/w:numPr>.*?<\/w:pPr>/gs;

const settingOf = (xml: string, name: string) => xml.match(new RegExp(`<w:${name} w:val="([^"]*)"`))?.[1];

/** The element with that id, up to its closing tag; empty if there is none. */
function elementOf(xml: string, name: string, idName: string, id: number): string {
  return xml.match(new RegExp(`<w:${name} [^>]*w:${idName}="${id}".*?</w:${name}>`, 's'))?.[0] ?? '';
}

export function writeOutNumbers(document: string, numbering: string): string {
  const countsByList = new Map<number, number[]>();
  return document.replace(NUMBERED_PARAGRAPH, (properties, reference: string) => {
    const listId = Number(settingOf(reference, 'numId'));
    const depth = Math.min(8, Number(settingOf(reference, 'ilvl') ?? 0));
    const designId = Number(settingOf(elementOf(numbering, 'num', 'numId', listId), 'abstractNumId'));
    const design = elementOf(numbering, 'abstractNum', 'abstractNumId', designId);
    const levelAt = (at: number) => elementOf(design, 'lvl', 'ilvl', at);
    const pattern = settingOf(levelAt(depth), 'numFmt') === 'bullet' ? '•' : settingOf(levelAt(depth), 'lvlText');
    if (!pattern) return properties;

    const counts = (countsByList.get(listId) ?? []).slice(0, depth + 1);
    counts[depth] = (counts[depth] ?? 0) + 1;
    countsByList.set(listId, counts);
    const label = pattern.replace(/%(\d)/g, (_, digit: string) => {
      const at = Number(digit) - 1;
      const number = Number(settingOf(levelAt(at), 'start') ?? 1) + (counts[at] ?? 1) - 1;
      return SEQUENCES[settingOf(levelAt(at), 'numFmt') ?? '']?.[number - 1] ?? String(number);
    });
    return `${properties}<w:r><w:t xml:space="preserve">${label} </w:t></w:r>`;
  });
}
