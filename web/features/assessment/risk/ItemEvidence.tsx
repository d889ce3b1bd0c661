import type { ReactNode } from 'react';
import { checklist, type ItemName } from '#shared/assessment/risk/checklist.ts';
import { DocumentEvidence } from '#web/project/staff/DocumentEvidence.tsx';
import { useDocuments } from '#web/project/staff/evidence.ts';
import { Card } from '#web/ui/Layout.tsx';
import { Empty } from '#web/ui/Status.tsx';

/** The document behind one line of an assessment. If it is missing, no other document is shown instead. */
export function ItemEvidence({ item }: { item: ItemName }): ReactNode {
  const { label, slots } = checklist[item];
  const isAbsent = useDocuments().data?.every(({ slot, file }) => !file || !slots.includes(slot));
  if (!isAbsent) return <DocumentEvidence key={item} slots={slots} />;
  return (
    <Card>
      <Empty title={`${label}: nothing on file`}>Choose another line to see its document.</Empty>
    </Card>
  );
}
