import { type ReactNode, useState } from 'react';
import type { SlotView } from '#shared/application/documents/routes.ts';
import { useProject, useProjectChange } from '#web/project/open-project.ts';
import { DocumentPages } from '#web/project/staff/DocumentParts.tsx';
import { useDocuments } from '#web/project/staff/evidence.ts';
import { Button } from '#web/ui/Button.tsx';
import { Card, Muted, Row, Split } from '#web/ui/Layout.tsx';
import { Empty, ErrorMessage, Loaded } from '#web/ui/Status.tsx';
import styles from './Checklist.module.css';
import { ChecklistRow } from './ChecklistRow.tsx';

type Group = SlotView['group'];

const groupTitles: Record<Group, string> = {
  contract: 'Contract documents',
  company: 'Company documents',
  applicantForm: 'Forms on paper',
  staffForm: 'Staff’s documents',
};

interface Props {
  groups: readonly Group[];
  /** Set where the checklist is the screen's main task, so that it takes the focus at once. */
  isTask?: boolean;
  /** Adds a button that accepts every document that is still to be checked. */
  offersAcceptAll?: boolean;
  above?: ReactNode;
  children?: ReactNode;
}

function isListed({ required, file, request, group, mayAttach }: SlotView): boolean {
  return required || file !== null || request !== null || (group === 'staffForm' && mayAttach);
}

function progressOf(documents: readonly SlotView[]): string {
  return `${documents.filter(({ state }) => state === 'accepted').length} of ${documents.length} accepted`;
}

function needsReview({ state, mayReview }: SlotView): boolean {
  return state === 'uploaded' && mayReview;
}

function AcceptAll({ documents }: { documents: readonly SlotView[] }): ReactNode {
  const params = { id: useProject().project.id };
  const review = useProjectChange('POST /projects/{id}/documents/review');
  const findings = documents.filter(needsReview).map(({ slot }) => ({ slot, decision: 'accepted' as const }));
  if (findings.length < 2) return null;
  return (
    <>
      <ErrorMessage error={review.error} />
      <Row>
        <Button isBusy={review.isPending} onClick={() => review.mutate({ params, body: { findings } })}>
          {findings.length === 2 ? 'Accept both' : `Accept all ${findings.length}`}
        </Button>
      </Row>
    </>
  );
}

function Documents(props: Props & { listed: SlotView[] }): ReactNode {
  const { listed, groups, isTask = false, offersAcceptAll, above, children } = props;
  const [selection, select] = useState(() => ({
    slot: (listed.find(needsReview) ?? listed.find(({ state }) => state !== 'accepted') ?? listed[0])?.slot,
    takesFocus: isTask,
  }));
  const index = Math.max(
    0,
    listed.findIndex(({ slot }) => slot === selection.slot),
  );
  const selected = listed[index];
  const go = (to: SlotView | undefined): void => select({ slot: (to ?? selected)?.slot, takesFocus: true });
  const nextToCheck = [...listed.slice(index + 1), ...listed.slice(0, index)].find(needsReview);
  const viewer = selected?.file ? (
    <Card title={selected.label}>
      <DocumentPages title={selected.label} files={selected.files} />
    </Card>
  ) : (
    <Empty title="Nothing has been uploaded here" />
  );
  return (
    <Split aside={viewer}>
      {above}
      {groups.map((group) => {
        const documents = listed.filter((document) => document.group === group);
        if (documents.length === 0) return null;
        const isChecked = group === 'contract' || group === 'company';
        return (
          <Card key={group} title={groupTitles[group]} actions={isChecked && <Muted>{progressOf(documents)}</Muted>}>
            <ul className={styles.list}>
              {documents.map((document) => (
                <ChecklistRow
                  key={`${document.slot}/${document.addedAt}`}
                  document={document}
                  isSelected={document === selected}
                  focusOn={selection.takesFocus && document === selected ? selection : undefined}
                  onSelect={() => go(document)}
                  onStep={(by) => go(listed[index + by])}
                  onDecided={() => go(nextToCheck)}
                />
              ))}
            </ul>
            {offersAcceptAll && <AcceptAll documents={documents} />}
            {isChecked && documents.some(({ mayReview }) => mayReview) && (
              <p className={styles.keys}>
                <kbd>↑</kbd> <kbd>↓</kbd> move · <kbd>A</kbd> accept · <kbd>R</kbd> refuse
              </p>
            )}
          </Card>
        );
      })}
      {children}
    </Split>
  );
}

/** Documents by group, with the chosen one shown beside them. */
export function Checklist(props: Props): ReactNode {
  return (
    <Loaded query={useDocuments()}>
      {(all) => {
        const listed = props.groups.flatMap((group) => all.filter((each) => each.group === group && isListed(each)));
        return <Documents {...props} listed={listed} />;
      }}
    </Loaded>
  );
}
