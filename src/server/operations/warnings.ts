import type { ServerWarning } from '../../contract/calls/operations.ts';
import type { Context } from '../platform/context.ts';

function diskWarning({ disk, config }: Context): ServerWarning | undefined {
  const { state, free } = disk.read();
  const which = config.databaseUrl ? '데이터베이스 서버의 디스크' : `${config.dataDir} 폴더가 있는 디스크`;
  if (state === 'full') {
    return {
      kind: 'disk-full',
      title: '디스크가 가득 차 답안과 첨삭을 저장하지 못하고 있습니다',
      detail: `${which}에서 필요 없는 파일을 지워주세요. 공간이 생기면 저절로 다시 저장됩니다.`,
    };
  }
  if (state === 'low') {
    return {
      kind: 'disk-low',
      title: `디스크의 빈 공간이 ${Math.floor((free ?? 0) / 1e6)}MB 남았습니다`,
      detail: `가득 차면 답안을 저장할 수 없습니다. ${which}에서 필요 없는 파일을 지워주세요.`,
    };
  }
  return undefined;
}

export function serverWarnings(ctx: Context): ServerWarning[] {
  const { failure, secondFolderFailure } = ctx.backups.state;
  const disk = diskWarning(ctx);
  const warnings = disk ? [disk] : [];
  if (failure) warnings.push({ kind: 'backup-failed', title: '백업하지 못했습니다', detail: failure });
  if (secondFolderFailure) {
    const title = '백업을 두 번째 폴더에 복사하지 못했습니다';
    warnings.push({ kind: 'second-folder-failed', title, detail: secondFolderFailure });
  }
  return warnings;
}
