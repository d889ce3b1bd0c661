import { type ReactNode, useEffect, useRef } from 'react';
import { Card } from '#web/ui/Layout.tsx';
import styles from './landing.module.css';

/** The answer to a form on the same page. It takes the focus, which also brings it into view on a phone. */
export function Result({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    heading.current?.parentElement?.scrollIntoView();
  }, []);
  return (
    <Card>
      <h2 ref={heading} tabIndex={-1} className={styles.resultTitle}>
        {title}
      </h2>
      {children}
    </Card>
  );
}
