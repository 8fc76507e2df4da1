// The answering room's controls, as a student finds them.
export const box = (page, number) => page.getByRole('textbox', { name: `문제 ${number} 답안` });
export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const dot = (page, number) => page.getByRole('button', { name: `문제 ${number} (` });
export const mark = (page, text) => page.getByRole('status', { name: '저장 상태' }).filter({ hasText: text });
export const caret = (textbox) => textbox.evaluate((element) => element.selectionStart);

export async function submit(page) {
  await button(page, '제출').click();
  await button(page.getByRole('alertdialog'), '제출').click();
}

/** Leaves `text` in mid-composition, as an input method does. */
export async function compose(page, text) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
}
