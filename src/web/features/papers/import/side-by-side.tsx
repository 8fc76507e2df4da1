import type { KeyboardEvent, ReactNode } from 'react';
import { Tab, TabList, TabPanel, Tabs } from '../../../ui/tabs.tsx';

export type Side = 'preview' | 'source';

const BOTH_ON_DESKTOP = 'min-w-0 lg:mt-0 lg:data-[state=inactive]:block';

interface SideBySideProps {
  side: Side;
  onSide: (side: Side) => void;
  source: ReactNode;
  children: ReactNode;
}

/** A preview beside its source, or on a narrow screen in two tabs. */
export function SideBySide({ side, onSide, source, children }: SideBySideProps) {
  return (
    <Tabs
      value={side}
      onValueChange={(value) => onSide(value as Side)}
      className="lg:grid lg:grid-cols-[3fr_2fr] lg:items-start lg:gap-6"
    >
      <TabList label="미리보기와 원문" className="lg:hidden">
        <Tab value="preview">미리보기</Tab>
        <Tab value="source">원문</Tab>
      </TabList>
      <TabPanel forceMount value="preview" className={BOTH_ON_DESKTOP}>
        {children}
      </TabPanel>
      <TabPanel forceMount value="source" className={`${BOTH_ON_DESKTOP} lg:sticky lg:top-4`}>
        {source}
      </TabPanel>
    </Tabs>
  );
}

/** Saving is the teacher's word that everything was checked, which Enter in one box is not. */
export function ignoreEnterInBoxes(event: KeyboardEvent) {
  if (event.key === 'Enter' && event.target instanceof HTMLInputElement) event.preventDefault();
}
