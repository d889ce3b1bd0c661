import { useQuery } from '@tanstack/react-query';
import { hasCode, send } from '#web/data/api.ts';
import { useMe } from '#web/data/me.ts';
import { refreshAll, sendOnce } from '#web/data/queries.ts';

/** Saves some of the signed-in user's own details, on the version of the profile that was last read. */
export function useSaveProfile(): (changes: Readonly<Record<string, string>>) => Promise<void> {
  const params = { id: useMe().id };
  const read = useQuery({ queryKey: ['profile'], queryFn: () => send('GET /users/{id}', { params }) });
  return async (body) => {
    try {
      await sendOnce('POST /users/updateuser/{id}', { params, body, ifMatch: read.data?.etag });
      await refreshAll();
    } catch (error) {
      if (hasCode(error, 'changed_since_read')) await refreshAll();
      throw error;
    }
  };
}
