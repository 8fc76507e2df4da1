import { useEffect } from 'react';
import { PRODUCT_NAME } from './logo.tsx';

/** Names the browser tab while the calling page is shown. */
export function useDocumentTitle(title: string) {
  useEffect(() => {
    document.title = `${title} · ${PRODUCT_NAME}`;
    return () => {
      document.title = PRODUCT_NAME;
    };
  }, [title]);
}
