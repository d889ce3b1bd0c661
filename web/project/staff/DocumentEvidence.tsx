import { type ReactNode, useState } from 'react';
import type { SlotName } from '#shared/application/documents/slots.ts';
import { Select } from '#web/ui/form/Choices.tsx';
import { Card, Muted, Row } from '#web/ui/Layout.tsx';
import { Empty, Loaded } from '#web/ui/Status.tsx';
import { DocumentPages, DocumentState, describeFinding } from './DocumentParts.tsx';
import { useDocuments } from './evidence.ts';

interface Props {
  /** The documents that matter most here, in order. The rest of the project's documents follow them. */
  slots?: readonly SlotName[];
  /** For a screen that chooses the document itself. */
  shown?: SlotName;
}

/** Any of the project's documents, beside a task. */
export function DocumentEvidence({ slots = [], shown }: Props): ReactNode {
  const [picked, setPicked] = useState({ slot: '', over: shown });
  const wanted = picked.over === shown && picked.slot ? picked.slot : shown;
  return (
    <Card>
      <Loaded query={useDocuments()}>
        {(all) => {
          const first = slots.flatMap((name) => all.filter(({ slot }) => slot === name));
          const held = [...new Set([...first, ...all])].filter(({ file }) => file);
          const document = held.find(({ slot }) => slot === wanted) ?? held[0];
          if (!document) return <Empty title="No documents yet" />;
          return (
            <>
              <Select
                label="Document to show"
                value={document.slot}
                options={Object.fromEntries(held.map(({ slot, label }) => [slot, label]))}
                onChange={(slot) => setPicked({ slot, over: shown })}
              />
              <Row>
                <DocumentState document={document} />
                <Muted>{describeFinding(document)}</Muted>
              </Row>
              <DocumentPages title={document.label} files={document.files} />
            </>
          );
        }}
      </Loaded>
    </Card>
  );
}
