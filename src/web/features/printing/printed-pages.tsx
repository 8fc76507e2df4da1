import type { PrintedAnswer } from '../../../contract/calls/print.ts';
import { numberPins } from '../../../contract/page-marks.ts';
import { InkLayer } from '../../shared/photos/ink-layer.tsx';
import { photoUrl } from '../../shared/photos/photo-viewer.tsx';
import { PinList, pinLook } from '../../shared/photos/pins.tsx';
import { Part } from './sheet-part.tsx';

/** A page that the teacher wrote on takes most of a sheet, so that their hand can be read. */
const HEIGHTS_MM = { plain: 170, marked: 220 };

/** A handwritten answer's pages with the red pen on them, each followed by the words of its pins. */
export function PrintedPages({ photos, page_marks: marks }: Pick<PrintedAnswer, 'photos' | 'page_marks'>) {
  const pins = numberPins(photos, marks.pins);
  return (
    <Part title={`손글씨 답안 ${photos.length}장`}>
      {photos.map((photo, index) => {
        const own = pins.filter(({ photo_id }) => photo_id === photo.id);
        const isMarked = own.length > 0 || marks.strokes.some(({ photo_id }) => photo_id === photo.id);
        const maxWidth = `${(HEIGHTS_MM[isMarked ? 'marked' : 'plain'] * photo.width) / photo.height}mm`;
        return (
          <div key={photo.id}>
            <figure className="mt-2 break-inside-avoid text-center">
              <div className="relative mx-auto" style={{ maxWidth }}>
                <img
                  src={photoUrl(photo)}
                  alt={`원고지 ${index + 1}쪽`}
                  width={photo.width}
                  height={photo.height}
                  className="w-full"
                />
                <InkLayer photo={photo} strokes={marks.strokes} />
                {own.map((pin) => (
                  <span key={pin.id} aria-hidden {...pinLook(pin)}>
                    {pin.number}
                  </span>
                ))}
              </div>
              <figcaption className="text-[8pt] text-ink-soft">
                {index + 1} / {photos.length}
              </figcaption>
            </figure>
            <PinList pins={own} />
          </div>
        );
      })}
    </Part>
  );
}
