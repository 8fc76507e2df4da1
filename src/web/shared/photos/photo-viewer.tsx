import { clsx } from 'clsx';
import { RotateCw, ZoomIn, ZoomOut } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import type { Photo } from '../../../contract/calls/photos.ts';
import { urlOf } from '../../api/client.ts';
import { IconButton } from '../../ui/button.tsx';
import { type PageView, usePageView } from './use-page-view.ts';

const ZOOM_STEP = 50;

export const photoUrl = ({ id }: Photo) => urlOf('GET /photos/:id', { params: { id } });

interface PhotoViewerProps {
  photos: readonly Photo[];
  firstPage?: number;
  /** At the start of the toolbar. */
  actions?: ReactNode;
  /** For a caller that zooms or measures the pages itself. */
  view?: PageView;
  /** Laid on a page, in a box that is exactly its image's and turns with it. */
  over?: (photo: Photo) => ReactNode;
  under?: (photo: Photo) => ReactNode;
  frameProps?: ComponentProps<'section'>;
  className?: string;
}

/** An answer's sheets one under another, each as wide as the frame until zoomed. Give it a bounded height. */
export function PhotoViewer(props: PhotoViewerProps) {
  const ownView = usePageView();
  const { photos, firstPage = 1, actions, view = ownView, over, under, frameProps, className } = props;
  const zoomBy = (steps: number) => view.changeZoom((zoom) => (Math.round(zoom / ZOOM_STEP) + steps) * ZOOM_STEP);
  return (
    <div className={clsx('flex min-h-0 min-w-0 flex-col gap-2', className)}>
      <div className="flex flex-wrap items-center gap-2">
        {actions}
        <div className="ml-auto flex items-center">
          <IconButton icon={ZoomOut} label="축소" size="sm" onClick={() => zoomBy(-1)} />
          <span aria-live="polite" className="w-11 text-center text-ink-muted text-sm tabular-nums">
            {Math.round(view.zoom)}%
          </span>
          <IconButton icon={ZoomIn} label="확대" size="sm" onClick={() => zoomBy(1)} />
          <IconButton icon={RotateCw} label="돌려 보기" size="sm" onClick={view.turn} />
        </div>
      </div>
      <section
        {...frameProps}
        ref={view.frame}
        aria-label="원고지 사진"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the sheets must be scrollable by keyboard
        tabIndex={0}
        className={clsx(
          'relative min-h-0 flex-auto overflow-auto rounded-lg border bg-sunken -outline-offset-2',
          frameProps?.className,
        )}
      >
        <div className="mx-auto space-y-2" style={{ width: `${view.zoom}%` }}>
          {photos.map((photo, index) => (
            <div key={photo.id}>
              <Sheet photo={photo} number={firstPage + index} turns={view.turns}>
                {over?.(photo)}
              </Sheet>
              {under?.(photo)}
            </div>
          ))}
        </div>
      </section>
    </div>
  );
}

interface SheetProps {
  photo: Photo;
  number: number;
  turns: number;
  children: ReactNode;
}

/** A phone held flat over a desk cannot tell which way is up, so a sheet may need turning. */
function Sheet({ photo, number, turns, children }: SheetProps) {
  const [across, down] = turns % 2 === 0 ? [photo.width, photo.height] : [photo.height, photo.width];
  const turned = {
    width: `${(photo.width / across) * 100}%`,
    aspectRatio: `${photo.width} / ${photo.height}`,
    rotate: `${turns * 90}deg`,
    '--turns': turns,
  };
  return (
    <figure>
      <div data-page={photo.id} className="relative overflow-hidden" style={{ aspectRatio: `${across} / ${down}` }}>
        <div className="-translate-1/2 absolute top-1/2 left-1/2" style={turned}>
          <img src={photoUrl(photo)} alt={`원고지 ${number}쪽`} draggable={false} className="size-full" />
          {children}
        </div>
      </div>
      <figcaption className="px-2 py-1 text-ink-soft text-xs">
        {number}쪽{photo.added_by_name && ` · ${photo.added_by_name} 선생님이 붙임`}
      </figcaption>
    </figure>
  );
}
