import type { University } from '../../../contract/calls/papers.ts';

export const UniversityOptions = ({ universities }: { universities: Pick<University, 'id' | 'name'>[] | undefined }) =>
  universities?.map(({ id, name }) => (
    <option key={id} value={id}>
      {name}
    </option>
  ));
