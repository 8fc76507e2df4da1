/** Whether a key belongs to a Hangul syllable being composed. Safari ends the composition first and leaves only code 229. */
export const isComposing = (event: KeyboardEvent) => event.isComposing || event.keyCode === 229;
