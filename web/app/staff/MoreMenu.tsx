import { ChevronDown } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { defineFields } from '#shared/lib/forms/definition.ts';
import type { Action } from '#shared/project/schemas.ts';
import { MoveDialog } from '#web/project/MoveDialog.tsx';
import { useMove, useProject } from '#web/project/open-project.ts';
import { ManagerChoice } from '#web/project/staff/ManagerChoice.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { SubmitForm } from '#web/ui/form/SubmitForm.tsx';
import { useForm } from '#web/ui/form/use-form.ts';
import { ChangeProductDialog } from './ChangeProductDialog.tsx';
import styles from './Workspace.module.css';

const fields = defineFields({
  projectManagerID: { kind: 'text', label: 'Project manager', required: 'Choose a project manager.' },
});

function ReassignDialog({ action, onClose }: { action: Action; onClose: () => void }): ReactNode {
  const form = useForm(fields);
  const move = useMove();
  const submit = (): Promise<void> => move.mutateAsync({ action: action.action, ...form.values }).then(onClose);
  return (
    <Dialog title={action.label} onClose={onClose}>
      <SubmitForm form={form} label={action.label} onSubmit={submit} onCancel={onClose}>
        <ManagerChoice value={form.values.projectManagerID} onChange={(id) => form.set('projectManagerID', id)} />
      </SubmitForm>
    </Dialog>
  );
}

const dialogs: Readonly<Record<string, typeof ReassignDialog>> = {
  assignManager: ReassignDialog,
  changeProduct: ChangeProductDialog,
  decline: MoveDialog,
};

/** The moves that belong to no stage's screen. */
export function MoreMenu(): ReactNode {
  const offered = useProject().actions.filter(({ action }) => action in dialogs);
  const [isOpen, setOpen] = useState(false);
  const [chosen, choose] = useState<Action>();
  const menu = useRef<HTMLDivElement>(null);
  const opener = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (!isOpen) return;
    const listening = new AbortController();
    const closeFromOutside = ({ target }: Event): void => {
      if (target instanceof Node && !menu.current?.contains(target)) setOpen(false);
    };
    const closeOnEscape = ({ key }: KeyboardEvent): void => {
      if (key !== 'Escape') return;
      opener.current?.focus();
      setOpen(false);
    };
    document.addEventListener('pointerdown', closeFromOutside, { signal: listening.signal });
    document.addEventListener('focusin', closeFromOutside, { signal: listening.signal });
    document.addEventListener('keydown', closeOnEscape, { signal: listening.signal });
    return () => listening.abort();
  }, [isOpen]);
  if (offered.length === 0) return null;

  const start = (action: Action): void => {
    // Focus the menu's button now, so that the dialog has somewhere to return the focus when it closes.
    opener.current?.focus();
    setOpen(false);
    choose(action);
  };
  const ChosenDialog = chosen && dialogs[chosen.action];
  return (
    <div ref={menu} className={styles.more}>
      <Button ref={opener} aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        More <ChevronDown />
      </Button>
      {isOpen && (
        <div className={styles.items}>
          {offered.map((action) => (
            <Button key={action.action} look="quiet" onClick={() => start(action)}>
              {action.label}
            </Button>
          ))}
        </div>
      )}
      {chosen && ChosenDialog && <ChosenDialog action={chosen} onClose={() => choose(undefined)} />}
    </div>
  );
}
