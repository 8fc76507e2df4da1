import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import type { BackupFile } from '../../../contract/calls/backups.ts';
import { BACKUP_LIMITS } from '../../../contract/restoring.ts';
import { api } from '../../api/client.ts';

/** Sends a file in pieces. `share` is 1 while the server checks it. */
export function useBackupUpload(onUploaded: (backup: BackupFile) => void) {
  const [share, setShare] = useState(0);
  const uploading = useMutation({
    async mutationFn(file: File) {
      setShare(0);
      const params = await api('POST /backup-uploads');
      for (let offset = 0; offset < file.size; offset += BACKUP_LIMITS.pieceBytes) {
        setShare(offset / file.size);
        const piece = file.slice(offset, offset + BACKUP_LIMITS.pieceBytes);
        await api('PUT /backup-uploads/:upload', { params, query: { offset }, file: piece });
      }
      setShare(1);
      return api('POST /backup-uploads/:upload/finish', { params, query: { file_name: file.name } });
    },
    onSuccess: onUploaded,
  });
  return { uploading, share };
}
