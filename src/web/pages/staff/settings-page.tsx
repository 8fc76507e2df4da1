import { useState } from 'react';
import { useSearchParams } from 'react-router';
import { BackupSettings } from '../../features/operations/backup-settings.tsx';
import { NetworkSettings } from '../../features/operations/network-settings.tsx';
import { SocialSettings } from '../../features/operations/social-settings.tsx';
import { AcademySettings } from '../../features/settings/academy-settings.tsx';
import { MarkingSettings } from '../../features/settings/marking-settings.tsx';
import { TeacherSettings } from '../../features/settings/teacher-settings.tsx';
import { UniversitySettings } from '../../features/settings/university-settings.tsx';
import { useRunsAcademy } from '../../shared/policy.ts';
import { PageHeader } from '../../ui/page-header.tsx';
import { Tab, TabList, TabPanel, Tabs } from '../../ui/tabs.tsx';

const UNIVERSITIES = { value: 'universities', label: '대학교', Panel: UniversitySettings } as const;

/** `value` is the tab's name in the URL, as in `/settings?tab=teachers`. */
const TABS = [
  { value: 'academy', label: '학원 정보', Panel: AcademySettings },
  { value: 'teachers', label: '강사', Panel: TeacherSettings },
  UNIVERSITIES,
  { value: 'marking', label: '자동 채점', Panel: MarkingSettings },
  { value: 'network', label: '학생 접속', Panel: NetworkSettings },
  { value: 'social', label: '소셜 로그인', Panel: SocialSettings },
  { value: 'backups', label: '백업', Panel: BackupSettings },
] as const;

export function SettingsPage() {
  const [params, setParams] = useSearchParams();
  const tabs = useRunsAcademy() ? TABS : ([UNIVERSITIES] as const);
  const current = tabs.find(({ value }) => value === params.get('tab')) ?? tabs[0];
  const [opened, setOpened] = useState<string[]>([]);
  if (!opened.includes(current.value)) setOpened([...opened, current.value]);
  return (
    <>
      <PageHeader title="설정" description="학원 전체에 적용되는 정보를 관리합니다." />
      <Tabs value={current.value} onValueChange={(tab) => setParams({ tab }, { replace: true })}>
        <TabList label="설정 항목">
          {tabs.map(({ value, label }) => (
            <Tab key={value} value={value}>
              {label}
            </Tab>
          ))}
        </TabList>
        {tabs.map(({ value, Panel }) => (
          // A panel stays mounted once it has been opened, so a look at another tab loses nothing that was typed.
          <TabPanel key={value} value={value} forceMount>
            {opened.includes(value) && <Panel />}
          </TabPanel>
        ))}
      </Tabs>
    </>
  );
}
