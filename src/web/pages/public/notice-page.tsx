import type { ReactNode } from 'react';
import { useDocumentTitle } from '../../ui/document-title.ts';

interface NoticePageProps {
  /** The HTTP status, drawn in 원고지 cells. */
  status: '403' | '404';
  title: string;
  message: string;
  children: ReactNode;
}

/** A whole window that says why there is no page here. */
export function NoticePage({ status, title, message, children }: NoticePageProps) {
  useDocumentTitle(title);
  const cell = 'grid size-16 place-items-center';
  return (
    <main className="mx-auto flex min-h-dvh max-w-md flex-col items-center justify-center px-5 py-10 text-center">
      <p className="flex divide-x divide-pen-line border border-pen-line bg-surface text-3xl text-pen">
        <span className={cell}>{status[0]}</span>
        <span className={cell}>{status[1]}</span>
        <span className={cell}>{status[2]}</span>
      </p>
      <h1 className="mt-8 font-bold text-2xl">{title}</h1>
      <p className="mt-2 mb-7 text-ink-muted">{message}</p>
      {children}
    </main>
  );
}
