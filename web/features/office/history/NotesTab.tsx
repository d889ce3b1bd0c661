import { Lock } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { defineFields } from '#shared/lib/forms/definition.ts';
import { actingStaffRoles } from '#shared/lib/roles.ts';
import { formatInstant } from '#shared/lib/values/dates.ts';
import type { Note } from '#shared/office/work/records.ts';
import { useHasRole, useMe } from '#web/data/me.ts';
import { useApiChange, usePages } from '#web/data/queries.ts';
import { useProject } from '#web/project/open-project.ts';
import { Button } from '#web/ui/Button.tsx';
import { Controls } from '#web/ui/form/Controls.tsx';
import { SubmitForm } from '#web/ui/form/SubmitForm.tsx';
import { useForm } from '#web/ui/form/use-form.ts';
import { Muted, Prose, Row, Stack } from '#web/ui/Layout.tsx';
import { Empty, Loaded } from '#web/ui/Status.tsx';
import styles from './history.module.css';

const fields = defineFields({ text: { kind: 'longText', label: 'Internal note', required: true } });

function NewNote(): ReactNode {
  const params = { id: useProject().project.id };
  const form = useForm(fields);
  const add = useApiChange('POST /projects/{id}/notes');
  const submit = (): Promise<void> => add.mutateAsync({ params, body: form.values }).then(() => form.set('text', ''));
  return (
    <div className={styles.note}>
      <SubmitForm form={form} label="Add internal note" onSubmit={submit}>
        <Controls form={form} />
      </SubmitForm>
    </div>
  );
}

function EditNote({ note, onClose }: { note: Note; onClose: () => void }): ReactNode {
  const params = { id: useProject().project.id, noteId: note.id };
  const form = useForm(fields, { text: note.text }, { about: note.id, isEdit: true });
  const edit = useApiChange('POST /projects/{id}/notes/{noteId}');
  const submit = (): Promise<void> => edit.mutateAsync({ params, body: form.values }).then(onClose);
  return (
    <SubmitForm form={form} label="Save the note" onSubmit={submit} onCancel={onClose}>
      <Controls form={form} />
    </SubmitForm>
  );
}

function NoteCard({ note, mayEdit }: { note: Note; mayEdit: boolean }): ReactNode {
  const [isEditing, setEditing] = useState(false);
  return (
    <article className={styles.note}>
      <Row isSpread>
        <span>
          <strong>{note.by.name}</strong>{' '}
          <Muted>{`${formatInstant(note.at)}${note.editedAt ? ' · edited' : ''} · staff only`}</Muted>
        </span>
        {mayEdit && !isEditing && (
          <Button look="quiet" onClick={() => setEditing(true)}>
            Edit
          </Button>
        )}
      </Row>
      {isEditing ? <EditNote note={note} onClose={() => setEditing(false)} /> : <Prose>{note.text}</Prose>}
    </article>
  );
}

export default function NotesTab(): ReactNode {
  const notes = usePages('GET /projects/{id}/notes', { params: { id: useProject().project.id }, query: {} });
  const mayWrite = useHasRole(...actingStaffRoles);
  const me = useMe();
  return (
    <Stack className={styles.narrow}>
      <div>
        <h2 className={styles.heading}>
          <Lock /> Internal notes
        </h2>
        <Muted>The applicant never sees these. To write to them, use Questions.</Muted>
      </div>
      {mayWrite && <NewNote />}
      <Loaded query={notes}>
        {(all) =>
          all.length === 0 ? (
            <Empty title="No notes yet" />
          ) : (
            all.map((note) => <NoteCard key={note.id} note={note} mayEdit={mayWrite && note.by.id === me.id} />)
          )
        }
      </Loaded>
    </Stack>
  );
}
