import { type ComponentType, createContext, type ReactNode } from 'react';

interface ReadingFrameProps {
  assessmentId: number;
  /** The 논제 and passages. */
  children: ReactNode;
}

/** What a page puts around the passages of a rewrite, to show the earlier feedback with them. */
export const RewriteFrameContext = createContext<ComponentType<ReadingFrameProps>>(({ children }) => children);
