import { ChartColumn, ClipboardList, FileText, LayoutDashboard, PenLine, Settings, Users } from 'lucide-react';
import { useTeaches } from '../shared/policy.ts';
import type { NavigationItem } from './sidebar.tsx';
import { SidebarLayout } from './sidebar-layout.tsx';

const MARKING: NavigationItem = { to: '/evaluations', label: '평가 관리', icon: PenLine };

const NAVIGATION: NavigationItem[] = [
  { to: '/dashboard', label: '대시보드', icon: LayoutDashboard },
  { to: '/', label: '평가', icon: ClipboardList, alsoUnder: ['/assessments', '/submissions', '/submission'] },
  MARKING,
  { to: '/exam-papers', label: '시험지관리', icon: FileText, alsoUnder: ['/exam-paper'] },
  { to: '/students', label: '학생관리', icon: Users, alsoUnder: ['/student'] },
  { to: '/reports', label: '채점 분석', icon: ChartColumn },
  { to: '/settings', label: '설정', icon: Settings },
];

export const StaffLayout = () => <SidebarLayout navigation={useTeaches() ? NAVIGATION : [MARKING]} />;
