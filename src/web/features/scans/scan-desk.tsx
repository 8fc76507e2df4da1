import { useState } from 'react';
import type { Scans } from '../../../contract/calls/scans.ts';
import { EmptyState } from '../../ui/empty-state.tsx';
import { BatchList } from './batch-list.tsx';
import { LeftOutPages } from './left-out-pages.tsx';
import { FileList, FileProgress } from './scan-files.tsx';
import { ScanRoster } from './scan-roster.tsx';
import { ScanUpload } from './scan-upload.tsx';
import { SettlePanel } from './settle-panel.tsx';
import { SubmitBar } from './submit-bar.tsx';
import { useScanChanges } from './use-scan-changes.ts';

/** The one screen on which a stack is uploaded, settled and submitted. */
export function ScanDesk({ assessmentId, scans }: { assessmentId: number; scans: Scans }) {
  const changes = useScanChanges(assessmentId);
  const [openId, setOpenId] = useState<number | null>(null);
  return (
    <div className="space-y-4">
      <ScanUpload assessmentId={assessmentId} />
      <FileProgress assessmentId={assessmentId} files={scans.files} />
      <SubmitBar scans={scans} changes={changes} />
      <SettlePanel scans={scans} changes={changes} openId={openId} onOpen={setOpenId} />
      <BatchList assessmentId={assessmentId} scans={scans} />
      {scans.pages.length > 0 ? (
        <ScanRoster scans={scans} onOpen={setOpenId} />
      ) : (
        <EmptyState
          title="아직 올린 답안지가 없습니다"
          description="‘답안지 인쇄’로 뽑은 답안지는 순서가 섞이거나 거꾸로 놓여도 학생을 찾아갑니다. 학원 원고지는 학생 순서대로 스캔해 올린 뒤 이름을 보고 정합니다."
        />
      )}
      <LeftOutPages scans={scans} onOpen={setOpenId} />
      <FileList assessmentId={assessmentId} files={scans.files} />
    </div>
  );
}
