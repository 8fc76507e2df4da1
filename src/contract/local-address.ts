/** Whether a link opens only on the computer that runs the server. */
export const isLocalAddress = (url: string) =>
  /^https?:\/\/(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])(:|\/|$)/.test(url);
