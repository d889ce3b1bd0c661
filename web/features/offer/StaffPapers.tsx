import type { ReactNode } from 'react';
import type { AgreementList as List, ListedAgreement } from '#shared/contracting/agreements/routes.ts';
import { Card, Split } from '#web/ui/Layout.tsx';
import { Loaded } from '#web/ui/Status.tsx';
import { AgreementList } from './AgreementList.tsx';
import { AgreementRecord } from './AgreementRecord.tsx';
import { useAgreements, useChosen } from './agreements.ts';
import { Countersign } from './Countersign.tsx';
import { RelatedDocuments } from './SharedPapers.tsx';
import { SpecialPrice } from './SpecialPrice.tsx';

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
