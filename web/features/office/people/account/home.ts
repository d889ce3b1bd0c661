import { staffRoles } from '#shared/lib/roles.ts';
import { useHasRole } from '#web/data/me.ts';

export function useHome(): { to: string; label: string } {
  return useHasRole(...staffRoles)
    ? { to: '/desk', label: 'My work' }
    : { to: '/applications', label: 'Your applications' };
}
