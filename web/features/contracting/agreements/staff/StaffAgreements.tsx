import type { ReactNode } from 'react';
import type { AgreementList as List, ListedAgreement } from '#shared/contracting/agreements/routes.ts';
import { AgreementList } from '#web/features/contracting/agreements/AgreementList.tsx';
import { useAgreements, useChosen } from '#web/features/contracting/agreements/agreements.ts';
import { RelatedDocuments } from '#web/features/contracting/agreements/RelatedDocuments.tsx';
import { SpecialPrice } from '#web/features/contracting/offers/staff/SpecialPrice.tsx';
import { Card, Split } from '#web/ui/Layout.tsx';
import { Loaded } from '#web/ui/Status.tsx';
import { AgreementRecord } from './AgreementRecord.tsx';
import { Countersign } from './Countersign.tsx';

const isUnfinished = ({ status }: ListedAgreement): boolean => status !== 'complete';

function Agreements({ list }: { list: List }): ReactNode {
  const { agreements } = list;
  const { chosen } = useChosen(agreements, isUnfinished);
  if (!chosen) {
    return (
      <>
        <SpecialPrice />
        <RelatedDocuments list={list} />
      </>
    );
  }
  return (
    <Split aside={<AgreementRecord name={chosen.name} />}>
      <SpecialPrice />
      <Card title="Agreements">
        <AgreementList agreements={agreements} chosen={chosen} isWaiting={isUnfinished} />
      </Card>
      <Countersign agreements={agreements} />
      <RelatedDocuments list={list} />
    </Split>
  );
}

export default function StaffAgreements(): ReactNode {
  return <Loaded query={useAgreements()}>{(list) => <Agreements list={list} />}</Loaded>;
}
