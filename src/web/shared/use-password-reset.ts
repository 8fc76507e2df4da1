import { useMutation } from '@tanstack/react-query';
import { api } from '../api/client.ts';
import { errorMessage } from '../api/errors.ts';
import { toast } from '../ui/toast.tsx';

export const usePasswordReset = (id: number) =>
  useMutation({
    mutationFn: () => api('POST /users/:id/reset-password', { params: { id } }),
    onError: (error) => toast.destructive('재설정 실패', errorMessage(error, '비밀번호 재설정에 실패했습니다.')),
  });
