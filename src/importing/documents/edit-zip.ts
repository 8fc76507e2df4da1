import JSZip from 'jszip';

/** Opens a zip of XML parts so that some can be rewritten. Its size must have passed `checkZip`. */
export async function openParts(bytes: Uint8Array) {
  const zip = await JSZip.loadAsync(bytes);
  return {
    read: async (name: string) => (await zip.file(name)?.async('string')) ?? '',
    async rewritten(names: RegExp, rewrite: (xml: string) => string): Promise<Buffer> {
      for (const part of zip.file(names)) zip.file(part.name, rewrite(await part.async('string')));
      return zip.generateAsync({ type: 'nodebuffer' });
    },
  };
}
