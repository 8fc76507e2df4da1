import { clsx } from 'clsx';
import { RotateCw, ZoomIn, ZoomOut } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Photo } from '../../../contract/calls/photos.ts';
import { urlOf } from '../../api/client.ts';
import { IconButton } from '../../ui/button.tsx';

const ZOOM = { least: 50, most: 400, step: 50 };

export const photoUrl = ({ id }: Photo) => urlOf('GET /photos/:id', { params: { id } });

interface PhotoViewerProps {
  photos: readonly Photo[];
  firstPage?: number;
  /** At the start of the toolbar. */
  actions?: ReactNode;
  className?: string;
}

/** An answer's sheets one under another, each as wide as the frame until zoomed. Give it a bounded height. */
export function PhotoViewer({ photos, firstPage = 1, actions, className }: PhotoViewerProps) {
  const [zoom, setZoom] = useState(100);
  const [turns, setTurns] = useState(0);
  const zoomBy = (steps: number) => setZoom(Math.min(ZOOM.most, Math.max(ZOOM.least, zoom + steps * ZOOM.step)));
  return (
    <div className={clsx('flex min-h-0 min-w-0 flex-col gap-2', className)}>
      <div className="flex flex-wrap items-center gap-2">
        {actions}
        <div className="ml-auto flex items-center">
          <IconButton icon={ZoomOut} label="축소" size="sm" onClick={() => zoomBy(-1)} />
          <span aria-live="polite" className="w-11 text-center text-ink-muted text-sm tabular-nums">
            {zoom}%
          </span>
          <IconButton icon={ZoomIn} label="확대" size="sm" onClick={() => zoomBy(1)} />
          <IconButton icon={RotateCw} label="돌려 보기" size="sm" onClick={() => setTurns((turns + 1) % 4)} />
        </div>
      </div>
      <section
        aria-label="원고지 사진"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the sheets must be scrollable by keyboard
        tabIndex={0}
        className="relative min-h-0 flex-auto overflow-auto rounded-lg border bg-sunken -outline-offset-2"
      >
        <div className="mx-auto space-y-2" style={{ width: `${zoom}%` }}>
          {photos.map((photo, index) => (
            <Sheet key={photo.id} photo={photo} number={firstPage + index} turns={turns} />
          ))}
        </div>
      </section>
    </div>
  );
}

/** A phone held flat over a desk cannot tell which way is up, so a sheet may need turning. */
function Sheet({ photo, number, turns }: { photo: Photo; number: number; turns: number }) {
  const [across, down] = turns % 2 === 0 ? [photo.width, photo.height] : [photo.height, photo.width];
  return (
    <figure>
      <div className="relative overflow-hidden" style={{ aspectRatio: `${across} / ${down}` }}>
        <img
          src={photoUrl(photo)}
          alt={`원고지 ${number}쪽`}
          className="-translate-1/2 absolute top-1/2 left-1/2 max-w-none"
          style={{ width: `${(photo.width / across) * 100}%`, rotate: `${turns * 90}deg` }}
        />
      </div>
      <figcaption className="px-2 py-1 text-ink-soft text-xs">
        {number}쪽{photo.added_by_name && ` · ${photo.added_by_name} 선생님이 붙임`}
      </figcaption>
    </figure>
  );
}
