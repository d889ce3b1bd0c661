import type { ReactNode } from 'react';
import { useSavedForm } from '#web/project/open-project.ts';
import { Facts } from '#web/ui/Facts.tsx';

export function Conditions(): ReactNode {
  const conditions = useSavedForm('resolution')?.conditions ?? [];
  if (conditions.length === 0) return <Facts rows={[['Conditions', 'None']]} />;
  return <Facts rows={conditions.map(({ condition }, index) => [`Condition ${index + 1}`, condition])} />;
}
