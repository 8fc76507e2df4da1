import { Parser } from 'saxen';

export interface XmlNode {
  name: string;
  attributes: Record<string, string | undefined>;
  children: XmlNode[];
  text: string;
}

const withoutPrefix = (name: string) => name.slice(name.indexOf(':') + 1);

/** The root element. Prefixes are dropped, since 한셀 and others write `x:row` where Excel writes `row`. */
export function parseXml(xml: string): XmlNode {
  const document: XmlNode = { name: '', attributes: {}, children: [], text: '' };
  const open = [document];
  const current = () => open.at(-1) ?? document;
  const parser = new Parser();
  parser.on('openTag', (name, attributes, decode) => {
    const pairs = Object.entries(attributes()).map(([key, value]) => [withoutPrefix(key), decode(value)]);
    const node = { name: withoutPrefix(name), attributes: Object.fromEntries(pairs), children: [], text: '' };
    current().children.push(node);
    open.push(node);
  });
  parser.on('closeTag', () => open.pop());
  parser.on('text', (text, decode) => {
    current().text += decode(text);
  });
  parser.on('cdata', (text) => {
    current().text += text;
  });
  parser.parse(xml);
  return document.children[0] ?? document;
}

/** The elements at a path of names under a node. */
export const elementsAt = (node: XmlNode, ...path: string[]) =>
  path.reduce(
    (nodes, name) => nodes.flatMap(({ children }) => children.filter((child) => child.name === name)),
    [node],
  );
