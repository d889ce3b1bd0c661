import type { ReactNode } from 'react';
import { useRootStore } from '#web/data/store.tsx';
import { ButtonLink, type Look } from '#web/ui/Button.tsx';

export function ApplyButton({ look }: { look: Look }): ReactNode {
  return (
    <ButtonLink look={look} to={useRootStore().user ? '/applications' : '/register'}>
      Apply now
    </ButtonLink>
  );
}
