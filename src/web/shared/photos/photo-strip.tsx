import { Camera, ImagePlus, type LucideIcon, Trash2 } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import type { Photo, PhotoPlace } from '../../../contract/calls/photos.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button, IconButton } from '../../ui/button.tsx';
import { useConfirm } from '../../ui/confirm.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { ProgressBar } from '../../ui/progress-bar.tsx';
import { PhotoViewer, photoUrl } from './photo-viewer.tsx';
import { usePhotoChanges } from './use-photo-changes.ts';

interface PhotoStripProps {
  place: PhotoPlace;
  photos: readonly Photo[];
  readOnly?: boolean | undefined;
  canRemove?: (photo: Photo) => boolean;
  /** After the buttons that attach. */
  actions?: ReactNode;
  onLost?: (pages: string[]) => void;
}

/** One answer's photos in small, with the ways to attach and remove them. */
export function PhotoStrip({ place, photos, readOnly, canRemove = () => true, actions, onLost }: PhotoStripProps) {
  const { add, remove, progress, failures } = usePhotoChanges(place, photos, onLost);
  const [opened, setOpened] = useState<Photo | null>(null);
  const confirm = useConfirm();

  async function askToRemove(photo: Photo, number: number) {
    const title = `${number}쪽 사진을 지우시겠습니까?`;
    if (await confirm({ title, confirmLabel: '지우기', destructive: true })) remove(photo.id);
  }

  return (
    <div className="space-y-2.5">
      {photos.length > 0 && (
        <ol className="flex flex-wrap gap-2">
          {photos.map((photo, index) => (
            <li key={photo.id} className="w-20 rounded-lg border bg-surface">
              <button type="button" className="block w-full rounded-t-lg" onClick={() => setOpened(photo)}>
                <img
                  src={photoUrl(photo)}
                  alt={`${index + 1}쪽 크게 보기`}
                  className="h-20 w-full rounded-t-lg object-cover"
                />
              </button>
              <div className="flex h-8 items-center justify-between pl-2 text-xs">
                {index + 1}쪽
                {!readOnly && canRemove(photo) && (
                  <IconButton
                    icon={Trash2}
                    label={`${index + 1}쪽 지우기`}
                    size="sm"
                    onClick={() => askToRemove(photo, index + 1)}
                  />
                )}
              </div>
            </li>
          ))}
        </ol>
      )}
      {!readOnly && (
        <div className="flex flex-wrap gap-2">
          <FileButton camera icon={Camera} label="사진 찍기" busy={progress !== null} onChoose={add} />
          <FileButton icon={ImagePlus} label="사진 고르기" busy={progress !== null} onChoose={add} />
          {!progress && actions}
        </div>
      )}
      {progress && (
        <div role="status" className="space-y-1 text-ink-soft text-xs">
          <p>
            사진 {progress.total}장 중 {progress.sent}장 올림
          </p>
          <ProgressBar label="올린 사진" value={progress.sent} max={progress.total} />
        </div>
      )}
      {!readOnly &&
        [...new Set(failures)].map((failure) => (
          <Alert key={failure} tone="danger">
            {failure}
          </Alert>
        ))}
      {opened && (
        <Dialog open flush size="full" title={`원고지 ${photos.indexOf(opened) + 1}쪽`} onClose={() => setOpened(null)}>
          <PhotoViewer
            photos={[opened]}
            firstPage={photos.indexOf(opened) + 1}
            className="mx-auto w-full max-w-4xl flex-1 p-3"
          />
        </Dialog>
      )}
    </div>
  );
}

interface FileButtonProps {
  label: string;
  icon: LucideIcon;
  /** Opens the camera, and shows only on a touch screen. */
  camera?: boolean;
  busy: boolean;
  onChoose: (files: File[]) => void;
}

function FileButton({ label, icon, camera, busy, onChoose }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <span className={camera ? 'not-pointer-coarse:hidden' : undefined}>
      <Button variant="secondary" size="sm" icon={icon} loading={busy} onClick={() => input.current?.click()}>
        {label}
      </Button>
      <input
        ref={input}
        hidden
        type="file"
        // With HEIC left out, an iPhone converts its photos to JPEG.
        accept="image/jpeg,image/png,image/webp"
        {...(camera ? { capture: 'environment' } : { multiple: true })}
        onChange={({ target }) => {
          if (target.files?.length) onChoose([...target.files]);
          target.value = '';
        }}
      />
    </span>
  );
}
