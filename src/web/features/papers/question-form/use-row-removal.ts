export { useRowRemoval } from '../rubric-editor/use-row-removal.ts';
