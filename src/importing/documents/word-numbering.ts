// Word turns a typed "1." or "(가)" into automatic numbering, which mammoth reduces to "a list". Questions and
// passages are found by these labels, so they are written back as text.

const SEQUENCES: Record<string, string> = {
  ganada: '가나다라마바사아자차카타파하',
  chosung: 'ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊㅋㅌㅍㅎ',
  decimalEnclosedCircle: '①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮',
  decimalEnclosedParen: '⑴⑵⑶⑷⑸⑹⑺⑻⑼',
  upperRoman: 'ⅠⅡⅢⅣⅤⅥⅦⅧⅨⅩ',
  lowerRoman: 'ⅰⅱⅲⅳⅴⅵⅶⅷⅸⅹ',
  upperLetter: 'ABCDEFGHIJKLMNOPQRSTUVWXYZ',
  lowerLetter: 'abcdefghijklmnopqrstuvwxyz',
};

/** A paragraph's properties. A tracked change keeps the earlier ones nested at their end. */
const PROPERTIES = /<w:pPr>((?:(?!<\/?w:pPr>).)*)(?:<w:pPr>.*?<\/w:pPr>.*?)?<\/w:pPr>/gs;
const DEEPEST_STYLE = 10;

const settingOf = (xml: string, name: string) => xml.match(new RegExp(`<w:${name} w:val="([^"]*)"`))?.[1];

/** The elements of one name, by an attribute. */
const elementsBy = (xml: string, name: string, attribute: string) =>
  new Map(
    [...xml.matchAll(new RegExp(`<w:${name} [^>]*w:${attribute}="([^"]*)"[^>]*(?<!/)>.*?</w:${name}>`, 'gs'))].map(
      ([element, id]) => [id, element],
    ),
  );

export function writeOutNumbers(document: string, numbering: string, stylesXml: string): string {
  const styles = elementsBy(stylesXml, 'style', 'styleId');
  const lists = elementsBy(numbering, 'num', 'numId');
  const designs = elementsBy(numbering, 'abstractNum', 'abstractNumId');
  /** Lists of one design count on from each other, unless one says that it starts again. */
  const countsByDesign = new Map<string | undefined, number[]>();
  const begun = new Set<string>();

  /** A setting of the paragraph itself, or else of its style or of one that the style is based on. */
  function inherited(xml: string, name: string, depth = 0): string | undefined {
    const parent = styles.get(settingOf(xml, 'pStyle') ?? settingOf(xml, 'basedOn'));
    return settingOf(xml, name) ?? (parent && depth < DEEPEST_STYLE ? inherited(parent, name, depth + 1) : undefined);
  }

  function designIdOf(listId: string | undefined) {
    const id = settingOf(lists.get(listId) ?? '', 'abstractNumId');
    // A design may only point at a list style, whose own list has the levels.
    const linked = styles.get(settingOf(designs.get(id) ?? '', 'numStyleLink'));
    return linked ? settingOf(lists.get(settingOf(linked, 'numId')) ?? '', 'abstractNumId') : id;
  }

  return document.replace(PROPERTIES, (properties, own: string) => {
    const listId = inherited(own, 'numId');
    const designId = designIdOf(listId);
    if (designId === undefined) return properties;
    const levels = elementsBy(designs.get(designId) ?? '', 'lvl', 'ilvl');
    const overrides = elementsBy(lists.get(listId) ?? '', 'lvlOverride', 'ilvl');
    const levelOf = (at: number) => (overrides.get(String(at)) ?? '') + (levels.get(String(at)) ?? '');
    const style = settingOf(own, 'pStyle');
    const styled = [...levels].find(([, level]) => style && settingOf(level, 'pStyle') === style)?.[0];
    const depth = Math.min(8, Number(inherited(own, 'ilvl') ?? styled) || 0);
    const pattern = settingOf(levelOf(depth), 'numFmt') === 'bullet' ? '•' : settingOf(levelOf(depth), 'lvlText');
    if (!pattern) return properties;

    const startOf = (at: number) => Number(settingOf(levelOf(at), 'start') ?? 1);
    const restart = begun.has(`${listId}:${depth}`) ? undefined : settingOf(levelOf(depth), 'startOverride');
    begun.add(`${listId}:${depth}`);
    const counts = (countsByDesign.get(designId) ?? []).slice(0, depth + 1);
    counts[depth] = restart ? Number(restart) : (counts[depth] ?? startOf(depth) - 1) + 1;
    countsByDesign.set(designId, counts);
    const label = pattern.replace(/%(\d)/g, (_, digit: string) => {
      const at = Number(digit) - 1;
      const number = counts[at] ?? startOf(at);
      return SEQUENCES[settingOf(levelOf(at), 'numFmt') ?? '']?.[number - 1] ?? String(number);
    });
    return `${properties}<w:r><w:t xml:space="preserve">${label} </w:t></w:r>`;
  });
}
