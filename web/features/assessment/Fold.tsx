import { ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { classes } from '#web/ui/classes.ts';
import { Stack } from '#web/ui/Layout.tsx';
import styles from './Fold.module.css';

interface Props {
  title: string;
  /** At the far end of the title's line. */
  note?: ReactNode;
  startsOpen?: boolean;
  /** A card of its own, with a heading. */
  isCard?: boolean;
  /** The field whose link in the error summary leads here. */
  field?: string;
  children: ReactNode;
}

/** Its content is drawn only once it is opened, so photos and PDFs that nobody looks at are never fetched. */
export function Fold({ title, note, startsOpen = false, isCard, field, children }: Props): ReactNode {
  const [isOpen, setOpen] = useState(startsOpen);
  const toggle = (
    <button type="button" className={styles.toggle} aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
      <ChevronRight />
      <span className={styles.title}>{title}</span> {note && <span className={styles.note}>{note}</span>}
    </button>
  );
  return (
    <section className={classes(styles.fold, isCard && styles.card)} data-field={field}>
      {isCard ? <h2>{toggle}</h2> : toggle}
      {isOpen && <Stack className={styles.content}>{children}</Stack>}
    </section>
  );
}
