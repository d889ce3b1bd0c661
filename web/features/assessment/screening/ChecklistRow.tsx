import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import type { SlotView } from '#shared/application/documents/routes.ts';
import { useProject, useProjectChange } from '#web/project/open-project.ts';
import { DocumentState } from '#web/project/staff/DocumentParts.tsx';
import { Button } from '#web/ui/Button.tsx';
import { DateField } from '#web/ui/form/DateField.tsx';
import { Stack } from '#web/ui/Layout.tsx';
import { ErrorMessage } from '#web/ui/Status.tsx';
import styles from './Checklist.module.css';
import { DocumentDetails, UploadVersion } from './DocumentDetails.tsx';
import { TellApplicant } from './TellApplicant.tsx';

interface Props {
  document: SlotView;
  isSelected: boolean;
  /** Pass a new object to give the row the focus. */
  focusOn: object | undefined;
  onSelect: () => void;
  onStep: (by: 1 | -1) => void;
  onDecided: () => void;
}

export function ChecklistRow({ document, isSelected, focusOn, onSelect, onStep, onDecided }: Props): ReactNode {
  const { slot, label, state, group } = document;
  const params = { id: useProject().project.id };
  const review = useProjectChange('POST /projects/{id}/documents/review');
  const request = useProjectChange('POST /projects/{id}/documents/request');
  const [expiresOn, setExpiresOn] = useState(document.expiresOn ?? '');
  const [dialog, setDialog] = useState<'refuse' | 'request'>();
  const row = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (focusOn) row.current?.focus();
  }, [focusOn]);

  const mayDecide = document.mayReview && document.file !== null && group !== 'staffForm';
  const mayAccept = mayDecide && (state !== 'accepted' || (expiresOn !== '' && expiresOn !== document.expiresOn));
  const mayRefuse = mayDecide && state !== 'refused';
  const mayRequest =
    document.mayReview &&
    group !== 'staffForm' &&
    !document.request &&
    ['accepted', 'missing', 'expired'].includes(state);
  const accept = (): void => {
    if (!mayAccept || review.isPending) return;
    review.mutate(
      { params, body: { findings: [{ slot, decision: 'accepted', expiresOn }] } },
      { onSuccess: onDecided },
    );
  };
  const refuse = (reason: string): Promise<void> =>
    review.mutateAsync({ params, body: { findings: [{ slot, decision: 'refused', reason }] } }).then(onDecided);

  // The keys work only while a row has the focus, so they can't be set off from elsewhere on the page.
  const onKeyDown = (event: KeyboardEvent): void => {
    const commands: Record<string, (() => void) | false> = {
      arrowdown: () => onStep(1),
      arrowup: () => onStep(-1),
      a: isSelected && !event.repeat && accept,
      r: isSelected && mayRefuse && (() => setDialog('refuse')),
    };
    const command = commands[event.key.toLowerCase()];
    if (!command || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    command();
  };

  return (
    <li data-field={slot}>
      <button
        ref={row}
        type="button"
        className={styles.row}
        aria-expanded={isSelected}
        onClick={onSelect}
        onKeyDown={onKeyDown}
      >
        {label} <DocumentState document={document} />
      </button>
      {isSelected && (
        <Stack gap="tight" className={styles.panel}>
          <DocumentDetails document={document} />
          {!dialog && <ErrorMessage error={review.error} />}
          <div className={styles.decide}>
            {mayDecide && <DateField label="Expires on" isOptional value={expiresOn} onChange={setExpiresOn} />}
            {mayAccept && (
              <Button isBusy={review.isPending} onClick={accept}>
                Accept
              </Button>
            )}
            {mayRefuse && <Button onClick={() => setDialog('refuse')}>Refuse</Button>}
            {mayRequest && <Button onClick={() => setDialog('request')}>Ask for a new one</Button>}
            {document.mayAttach && <UploadVersion document={document} />}
          </div>
        </Stack>
      )}
      {dialog === 'refuse' && (
        <TellApplicant
          title={`Refuse “${label}”`}
          label="Refuse it"
          suggests
          onSend={refuse}
          onClose={() => setDialog(undefined)}
        />
      )}
      {dialog === 'request' && (
        <TellApplicant
          title={`Ask for a new “${label}”`}
          label="Ask for it"
          onSend={(reason) => request.mutateAsync({ params, body: { slot, reason } })}
          onClose={() => setDialog(undefined)}
        />
      )}
    </li>
  );
}
