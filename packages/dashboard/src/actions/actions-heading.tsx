import { useMember } from '../api/session.ts';

/** The head of a table's column of buttons, which only those who may make changes have. */
export const ActionsHeading = () =>
  useMember().can_edit && (
    <th className="actions">
      <span className="visually-hidden">Actions</span>
    </th>
  );
