import type { ReactNode } from 'react';
import type { AgreementName } from '#shared/contracting/agreements/kinds.ts';
import type { AgreementView } from '#shared/contracting/agreements/routes.ts';
import { formatInstant } from '#shared/lib/values/dates.ts';
import type { Signature } from '#shared/project/records.ts';
import { useAgreement } from '#web/features/contracting/agreements/agreements.ts';
import { DocumentPane } from '#web/project/DocumentText.tsx';
import { useSavedForm } from '#web/project/open-project.ts';
import { ProjectPdf } from '#web/project/ProjectPdf.tsx';
import { type Fact, Facts } from '#web/ui/Facts.tsx';
import { FileLink } from '#web/ui/FileLink.tsx';
import { SignatureMark } from '#web/ui/form/SignatureField.tsx';
import { Card, Row } from '#web/ui/Layout.tsx';
import { Callout, Loaded } from '#web/ui/Status.tsx';

function describe({ by, capacity, place, at }: Signature): string {
  return [by.name, capacity, place, formatInstant(at)].filter(Boolean).join(', ');
}

function Signatures({ agreement }: { agreement: AgreementView }): ReactNode {
  const { signing, verification, countersignature, details } = agreement;
  const director = useSavedForm('application')?.directorName;
  if (!signing) return null;
  const { signature, witnesses, ink } = signing;
  const scans = ink?.scans.map(({ id, path, name }) => (
    <FileLink key={id} path={path}>
      {name}
    </FileLink>
  ));
  const rows: Fact[] = [
    ['Who should sign', details.signatoryName ?? details.suretyName ?? director],
    ['Why in ink', agreement.whyInInk],
    [ink ? 'Uploaded by' : 'Signed by', describe(signature)],
    ['Signature', !ink && <SignatureMark key="mark" mark={signature.mark} />],
    ['Signed in ink', scans && <Row key="scans">{scans}</Row>],
    ['Where the original is', ink?.originalLocation],
    ...witnesses.map(
      ({ name, mark }, index): Fact => [`Witness ${index + 1}: ${name}`, <SignatureMark key={name} mark={mark} />],
    ),
    ['Verified by', verification && `${verification.by.name}, ${formatInstant(verification.at)}`],
    ['Countersigned by', countersignature && describe(countersignature)],
  ];
  return (
    <>
      <Facts rows={rows} />
      {details.needsSpouseConsent === 'Yes' && !verification && (
        <Callout>The surety is married in community of property. Look for the spouse’s consent on the scan.</Callout>
      )}
    </>
  );
}

/** Staff's view of one agreement: its signatures, actions and text. */
export function AgreementRecord({ name, children }: { name: AgreementName; children?: ReactNode }): ReactNode {
  return (
    <Loaded query={useAgreement(name)}>
      {(agreement) => (
        <Card title={agreement.title}>
          <Signatures agreement={agreement} />
          {agreement.pdfKey && <ProjectPdf pdfKey={agreement.pdfKey} />}
          {children}
          <DocumentPane label={`Text of the ${agreement.title.toLowerCase()}`} blocks={agreement.blocks} />
        </Card>
      )}
    </Loaded>
  );
}
