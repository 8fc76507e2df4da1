import { clsx } from 'clsx';
import type { ScanPage } from '../../../contract/calls/scans.ts';
import { urlOf } from '../../api/client.ts';

/** The version tells a turned page from the one that the browser has on show. */
const urlOfPage = ({ id, version }: ScanPage) => urlOf('GET /scan-pages/:id', { params: { id }, query: { version } });

interface PageImageProps {
  page: ScanPage;
  caption: string;
}

/** The top of the page, where the name is written. */
export const PageHead = ({ page, caption }: PageImageProps) => (
  <img src={urlOfPage(page)} alt={caption} className="aspect-[4/1] w-full rounded-lg border object-cover object-top" />
);

export function PageImage({ page, caption, className }: PageImageProps & { className?: string }) {
  return (
    <figure className={clsx('min-w-0', className)}>
      <a
        href={urlOfPage(page)}
        target="_blank"
        rel="noreferrer"
        title="새 창에서 크게 보기"
        className="block rounded-lg"
      >
        <img
          src={urlOfPage(page)}
          alt={`${caption} 크게 보기`}
          loading="lazy"
          className="aspect-[210/297] w-full rounded-lg border bg-sunken object-contain"
        />
      </a>
      <figcaption className="mt-1 truncate text-ink-soft text-xs">{caption}</figcaption>
    </figure>
  );
}
