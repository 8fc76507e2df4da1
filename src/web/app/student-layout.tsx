import { BookOpenText, ClipboardList, History } from 'lucide-react';
import type { NavigationItem } from './sidebar.tsx';
import { SidebarLayout } from './sidebar-layout.tsx';

const NAVIGATION: NavigationItem[] = [
  { to: '/student/exams', label: '모의 논술', icon: BookOpenText },
  { to: '/student/assessments', label: '평가', icon: ClipboardList },
  { to: '/student/submissions', label: '제출 기록', icon: History },
];

export const StudentLayout = () => <SidebarLayout navigation={NAVIGATION} />;
