// kordoc loses the underlines of an HWPX paragraph that holds a tab, a note or a number, and drops charts and
// overlapped letters in silence. As for HWP, these are written into the text as signs first, as is a sign in page
// headers and footers.
import { UserError } from '../../contract/errors.ts';
import { openParts } from './edit-zip.ts';
import { SIGN } from './pieces.ts';
import { LOCKED_FILE } from './zip.ts';

const RUN_OR_TEXT = /<hp:run\b([^>]*)>|<\/hp:run>|<hp:t(?: [^>]*)?(?<!\/)>(.*?)<\/hp:t>/gs;
const HEADER_OR_FOOTER = /<hp:(header|footer)(?: [^>]*)?(?<!\/)>.*?<\/hp:\1>/gs;

function underlinedShapes(header: string): Set<string | undefined> {
  const shapes = header.split('<hh:charPr ').slice(1);
  const underlined = shapes.filter((shape) => /<hh:underline [^>]*type="BOTTOM"/.test(shape));
  return new Set(underlined.map((shape) => shape.match(/\bid="(\d+)"/)?.[1]));
}

function signSection(xml: string, underlined: Set<string | undefined>): string {
  // A table lies inside a run, and holds runs of its own.
  const openRuns: boolean[] = [];
  return xml
    .replace(RUN_OR_TEXT, (tag, attributes: string | undefined, text: string | undefined) => {
      if (text !== undefined) {
        const words = text.replaceAll('$', SIGN.dollar);
        return `<hp:t>${words && openRuns.at(-1) ? SIGN.underline + words + SIGN.endUnderline : words}</hp:t>`;
      }
      if (attributes === undefined) openRuns.pop();
      else if (!attributes.endsWith('/')) openRuns.push(underlined.has(attributes.match(/charPrIDRef="(\d+)"/)?.[1]));
      return tag;
    })
    .replace(/<hp:compose\b/g, `<hp:t>${SIGN.overlap}</hp:t>$&`)
    .replace(/<hp:chart\b/g, `<hp:t>${SIGN.figure}</hp:t>$&`)
    .replace(HEADER_OR_FOOTER, (margin) => margin.replaceAll('<hp:t>', `$&${SIGN.margin}`));
}

export async function signHwpx(bytes: Uint8Array): Promise<Uint8Array> {
  const parts = await openParts(bytes);
  if ((await parts.read('META-INF/manifest.xml')).includes('encryption-data')) {
    throw new UserError(`${LOCKED_FILE} 배포용 문서라면 PDF로 인쇄해 올려 주세요.`);
  }
  const underlined = underlinedShapes(await parts.read('Contents/header.xml'));
  return parts.rewritten(/^Contents\/section\d+\.xml$/, (xml) => signSection(xml, underlined));
}
