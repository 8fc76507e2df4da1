import { useNavigate } from 'react-router';
import type { User } from '../../../contract/calls/users.ts';
import { queryClient } from '../../api/queries.ts';
import { setSessionUser } from '../../shared/session.ts';
import { toast } from '../../ui/toast.tsx';
import { AFTER_LOGIN, takeDestination } from './destination.ts';

/** The last step of every kind of login: greets the user and goes on, replacing the login page in history. */
export function useFinishLogin() {
  const navigate = useNavigate();
  return async (user: User, { isNewUser = false } = {}) => {
    // An invite can be opened while someone else is logged in.
    queryClient.removeQueries({ type: 'inactive' });
    setSessionUser(user);
    toast.success(isNewUser ? '회원가입 완료' : '로그인 성공', `${user.name}님, 환영합니다.`);
    await navigate(takeDestination(user), { replace: true, state: AFTER_LOGIN });
  };
}
