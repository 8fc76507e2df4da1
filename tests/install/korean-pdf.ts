/** Its font is not embedded, so reading it needs the character maps that lie beside the bundle. */
export function koreanPdf(lines: string[]) {
  const shown = lines.map(
    (line) =>
      `<${Buffer.from(line.replace(/<\/?u>/g, ''), 'utf16le')
        .swap16()
        .toString('hex')}> Tj T*`,
  );
  const drawing = `BT /F 10 Tf 16 TL 50 650 Td ${shown.join(' ')} ET`;
  return `%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Count 1/Kids[3 0 R]>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Resources<</Font<</F 4 0 R>>>>/Contents 6 0 R>> endobj
4 0 obj <</Type/Font/Subtype/Type0/BaseFont/HYGoThic/Encoding/UniKS-UCS2-H/DescendantFonts[5 0 R]>> endobj
5 0 obj <</Type/Font/Subtype/CIDFontType0/BaseFont/HYGoThic/FontDescriptor<</FontName/HYGoThic/Flags 6>>
/CIDSystemInfo<</Registry(Adobe)/Ordering(Korea1)/Supplement 1>>>> endobj
6 0 obj <</Length ${drawing.length}>> stream\n${drawing}\nendstream endobj
trailer <</Root 1 0 R>>
%%EOF`;
}
