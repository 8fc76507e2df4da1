import { clsx } from 'clsx';
import { Pencil, Trash2 } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffectEvent, useId, useMemo, useState } from 'react';
import type { Photo } from '../../../../contract/calls/photos.ts';
import { numberPins, type Pin } from '../../../../contract/page-marks.ts';
import { InkLayer } from '../../../shared/photos/ink-layer.tsx';
import { PhotoViewer } from '../../../shared/photos/photo-viewer.tsx';
import { PinList, pinLabel, pinLook } from '../../../shared/photos/pins.tsx';
import { middleOf, type Spot, usePageView } from '../../../shared/photos/use-page-view.ts';
import { IconButton } from '../../../ui/button.tsx';
import { NoteComposer } from '../note-composer.tsx';
import { newId } from '../text-marks.ts';
import { useDeskKeys } from '../use-desk-keys.ts';
import type { ReviewEditor } from '../use-review-editor.ts';
import { placeOnPage, unturned } from './geometry.ts';
import { draw, erase, holdPin, movedTo, type Press } from './gestures.ts';
import { PenTools, usePenTools } from './pen-tools.tsx';
import { spotOf, useContacts } from './use-contacts.ts';
import { type Change, usePageMarks } from './use-page-marks.ts';
import { usePinWriting } from './use-pin-writing.ts';

const ARROWS: Record<string, Spot> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
/** Of the grid: a hundredth of the page, and with Shift a tenth. */
const ARROW_STEP = 41;
/** The bit of `buttons` for a stylus held with its eraser end down. */
const ERASER_END = 32;

interface PagePenProps {
  photos: readonly Photo[];
  editor: ReviewEditor;
  /** Whether the pages are the tab on show. */
  active: boolean;
  actions?: ReactNode;
}

/** 첨삭 on a handwritten answer's pages. */
export function PagePen({ photos, editor, active, actions }: PagePenProps) {
  const view = usePageView();
  const tools = usePenTools();
  const marks = usePageMarks(editor);
  const helpId = useId();
  const [underWay, setUnderWay] = useState<Change | null>(null);
  const elementsOf = (selector: string) => [...(view.frame.current?.querySelectorAll<HTMLElement>(selector) ?? [])];
  function focus(pinId?: string) {
    const pin = elementsOf('[data-pin]').find(({ dataset }) => dataset.pin === pinId);
    (pin ?? view.frame.current)?.focus({ preventScroll: !pin });
  }
  const writing = usePinWriting(marks, focus);

  // A gesture outlasts the render that began it, and must end on the marks as they are by then.
  const open = useEffectEvent(writing.open);
  const commit = useEffectEvent((change: Change) => {
    setUnderWay(null);
    marks.change(change);
  });

  const photoOf = (page: HTMLElement | null | undefined) => photos.find(({ id }) => String(id) === page?.dataset.page);
  const newPin = ({ id }: Photo, place: Spot) => movedTo({ id: newId(), photo_id: id, x: 0, y: 0, text: '' }, place);

  const contacts = useContacts(view, {
    onStylus: () => tools.finger.seen || tools.setFingerDraws(false),
    begin(event) {
      const target = event.target as HTMLElement;
      const page = target.closest<HTMLElement>('[data-page]');
      const photo = photoOf(page);
      if (!page || !photo) return undefined;
      const placeOf = (at: PointerEvent) => placeOnPage(spotOf(at), page, view.turns);
      const press: Press = { event, photo, placeOf, preview: setUnderWay, commit };
      const tool = event.buttons & ERASER_END ? 'eraser' : tools.tool;
      const held = marks.pins.find(({ id }) => id === target.dataset.pin);
      if (held && tool !== 'eraser') return holdPin(press, held, false, open);
      if (tool === 'hand' || (event.pointerType === 'touch' && !tools.finger.draws)) return undefined;
      if (tool === 'pin') return holdPin(press, newPin(photo, placeOf(event)), true, open);
      return tool === 'eraser' ? erase(press, marks.strokes) : draw(press, tool);
    },
  });

  function pinInMiddle() {
    if (!view.frame.current) return;
    const middle = middleOf(view.frame.current.getBoundingClientRect());
    const pages = elementsOf('[data-page]');
    const page = pages.findLast((page) => page.getBoundingClientRect().top <= middle.y) ?? pages[0];
    const photo = photoOf(page);
    if (page && photo) writing.open(newPin(photo, placeOnPage(middle, page, view.turns)));
  }
  useDeskKeys(active ? { KeyC: pinInMiddle } : {});

  function remove(pin: Pin) {
    marks.change({ removed: { pins: [pin] } });
    focus();
  }

  function handlePinKey(event: KeyboardEvent<HTMLElement>, pin: Pin) {
    const arrow = ARROWS[event.key];
    if (arrow) {
      const [{ x, y }, step] = [unturned(arrow, view.turns), ARROW_STEP * (event.shiftKey ? 10 : 1)];
      const moved = movedTo(pin, { x: pin.x + x * step, y: pin.y + y * step });
      marks.change({ removed: { pins: [pin] }, added: { pins: [moved] } });
      requestAnimationFrame(() => document.activeElement?.scrollIntoView({ block: 'nearest', inline: 'nearest' }));
    } else if (event.key === 'Delete' || event.key === 'Backspace') remove(pin);
    else return;
    event.preventDefault();
  }

  const rubbed = underWay?.removed?.strokes;
  const strokes = useMemo(() => {
    const gone = new Set(rubbed?.map(({ id }) => id));
    return marks.strokes.filter(({ id }) => !gone.has(id));
  }, [marks.strokes, rubbed]);
  const [dragged] = underWay?.added?.pins ?? [];
  const pins = numberPins(photos, marks.pins);
  const pinsOn = ({ id }: Photo) => pins.filter(({ photo_id }) => photo_id === id);
  const stored = ({ number, ...pin }: (typeof pins)[number]): Pin => pin;

  const over = (photo: Photo) => (
    <>
      <InkLayer photo={photo} strokes={strokes} />
      {/* A layer of its own, so that the rest is not painted again for each point. */}
      {underWay?.added?.strokes && (
        <InkLayer photo={photo} strokes={underWay.added.strokes} className="will-change-transform" />
      )}
      {pinsOn(photo).map((pin) => {
        const { className, style } = pinLook(dragged?.id === pin.id ? dragged : pin);
        return (
          <button
            key={pin.id}
            type="button"
            data-pin={pin.id}
            aria-label={pinLabel(pin)}
            aria-describedby={helpId}
            title={pin.text}
            className={clsx(className, pin.id === writing.pin?.id && 'bg-pen! text-white')}
            style={style}
            // A pointer's tap is told from its drag by the gesture.
            onClick={({ detail }) => detail === 0 && writing.open(stored(pin))}
            onKeyDown={(event) => handlePinKey(event, stored(pin))}
          >
            {pin.number}
          </button>
        );
      })}
    </>
  );

  const under = (photo: Photo) => (
    <PinList
      pins={pinsOn(photo).filter(({ text }) => text !== '')}
      className="px-2 text-sm"
      actionsOf={(pin) => (
        <>
          <IconButton
            size="sm"
            icon={Pencil}
            label={`메모 ${pin.number} 고치기`}
            onClick={() => writing.open(stored(pin))}
          />
          <IconButton size="sm" icon={Trash2} label={`메모 ${pin.number} 지우기`} onClick={() => remove(stored(pin))} />
        </>
      )}
    />
  );

  const written = pins.find(({ id }) => id === writing.pin?.id);
  return (
    <>
      <PhotoViewer
        photos={photos}
        view={view}
        actions={<PenTools tools={tools} marks={marks} active={active} />}
        over={over}
        under={under}
        frameProps={{
          ...contacts,
          className: clsx(
            'touch-none select-none [-webkit-touch-callout:none]',
            tools.tool === 'hand' ? '**:data-page:cursor-grab' : '**:data-page:cursor-crosshair',
          ),
          // After a touch the browser would click, and take the focus from the words that the touch has just opened.
          onMouseDown: (event) => writing.pin && event.preventDefault(),
        }}
        className="flex-auto max-lg:max-h-[75dvh]"
      />
      {written ? (
        <NoteComposer
          key={written.id}
          heading={`메모 ${written.number}`}
          note={{ id: written.id, kind: 'comment', text: written.text, start: 0, end: 0, quote: '', replacement: null }}
          onChange={({ text }) => writing.type(text)}
          onDone={writing.finish}
          onCancel={writing.cancel}
        />
      ) : (
        <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
          {actions}
          <p id={helpId} className="ml-auto text-ink-muted text-xs max-lg:hidden">
            C 메모 · 화살표로 옮기기 · Delete 지우기
          </p>
        </div>
      )}
    </>
  );
}
