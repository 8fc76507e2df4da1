import { useMemo, useSyncExternalStore } from 'react';
import type { Draft } from '../../../contract/calls/attempts.ts';
import { type Autosave, type AutosaveView, mostPressing, type SaveStatus } from '../../shared/autosave/autosave.ts';
import { useAutosaves } from '../../shared/autosave/use-autosaves.ts';
import { asStored } from './answer-kinds.ts';

export interface DraftsView {
  byQuestion: ReadonlyMap<number, AutosaveView<string>>;
  /** The most pressing of the questions' statuses. */
  status: SaveStatus;
  /** How often text from another device has been taken in. */
  arrivals: number;
}

/** The autosaves of one paper's answers, as one. */
function asOne(autosaves: ReadonlyMap<number, Autosave<string>>) {
  const all = [...autosaves.values()];
  let view: DraftsView | undefined;
  return {
    of: (questionId: number) => autosaves.get(questionId),
    subscribe(listener: () => void) {
      const stops = all.map((autosave) => autosave.subscribe(listener));
      return () => {
        for (const stop of stops) stop();
      };
    },
    getView(): DraftsView {
      const views = [...autosaves].map(([id, autosave]) => [id, autosave.getView()] as const);
      if (view && views.every(([id, one]) => view?.byQuestion.get(id) === one)) return view;
      view = {
        byQuestion: new Map(views),
        status: mostPressing(views.map(([, { status }]) => status)),
        arrivals: views.reduce((sum, [, { arrivals }]) => sum + arrivals, 0),
      };
      return view;
    },
    flush: () => Promise.all(all.map((autosave) => autosave.flush())),
    receive(drafts: readonly Draft[]) {
      for (const draft of drafts) autosaves.get(draft.question_id)?.receive(asStored(draft));
    },
    hurry(hurrying: boolean) {
      for (const autosave of all) {
        autosave.hurrying = hurrying;
        if (hurrying) void autosave.flush();
      }
    },
    /** The text has been handed in, and leaves the device. */
    close() {
      for (const autosave of all)
        autosave.reset({ value: autosave.getView().value, version: autosave.getView().version });
    },
  };
}

export type DraftStore = ReturnType<typeof asOne>;
export type Drafts = DraftsView & { store: DraftStore };

export function useDrafts(questionIds: readonly number[], create: (questionId: number) => Autosave<string>): Drafts {
  const autosaves = useAutosaves(questionIds, create);
  const store = useMemo(() => asOne(autosaves), [autosaves]);
  return { store, ...useSyncExternalStore(store.subscribe, store.getView) };
}
