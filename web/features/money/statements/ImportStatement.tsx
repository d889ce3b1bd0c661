import { Upload } from 'lucide-react';
import { type DragEvent, type ReactNode, useState } from 'react';
import { describeBytes, limits } from '#shared/lib/limits.ts';
import styles from '#web/features/money/ledger/ledger.module.css';
import { count } from '#web/features/money/ledger/parts.tsx';
import { FilePicker } from '#web/ui/form/FileField.tsx';
import { Muted, Stack } from '#web/ui/Layout.tsx';
import { Callout } from '#web/ui/Status.tsx';
import { type Outcome, Preview } from './Preview.tsx';

const LIMIT = describeBytes(limits.statementBytes);

function Imported({ added, known, possibleRepeats }: Outcome): ReactNode {
  return (
    <Callout
      tone={possibleRepeats > 0 ? 'wrong' : 'good'}
      title={added === 0 ? 'Nothing new was in that statement' : `Imported ${count(added, 'new line')}`}
    >
      {known > 0 &&
        `${count(known, 'line')} had been imported before, and ${known === 1 ? 'was' : 'were'} left alone. `}
      {possibleRepeats > 0 &&
        `${count(possibleRepeats, 'new line')} may repeat money that is already credited. Check below.`}
    </Callout>
  );
}

export function ImportStatement(): ReactNode {
  const [file, setFile] = useState<File>();
  const [outcome, setOutcome] = useState<Outcome>();
  const [isOver, setOver] = useState(false);
  const isTooLarge = file && file.size > limits.statementBytes;
  const finish = (result?: Outcome): void => {
    setFile(undefined);
    setOutcome(result);
  };
  if (file && !isTooLarge) return <Preview file={file} onDone={finish} />;

  const drag = (event: DragEvent): void => {
    event.preventDefault();
    setOver(event.type === 'dragover');
    if (event.type === 'drop') setFile(event.dataTransfer.files[0]);
  };
  return (
    <Stack>
      {isTooLarge ? (
        <Callout tone="wrong">{`A statement can be at most ${LIMIT}. Export a shorter period.`}</Callout>
      ) : (
        outcome && <Imported {...outcome} />
      )}
      <section
        aria-label="Import"
        className={styles.dropZone}
        data-over={isOver}
        onDragOver={drag}
        onDragLeave={drag}
        onDrop={drag}
      >
        <FilePicker
          input={{ accept: '.csv,.txt,.tsv,.xlsx,.xls,.ofx,.qfx,.xml,.sta,.940,.mt940' }}
          onPick={([picked]) => setFile(picked)}
        >
          <Upload /> Choose a statement
        </FilePicker>
        <Muted>{`Or drop it here. CSV, Excel, OFX, CAMT.053 or MT940, up to ${LIMIT}. You see what was read before anything is stored.`}</Muted>
      </section>
    </Stack>
  );
}
