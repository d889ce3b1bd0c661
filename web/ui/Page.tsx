import { ChevronLeft } from 'lucide-react';
import { createContext, type ReactNode, use, useEffect, useRef } from 'react';
import { Link } from 'react-router';
import { Row, Stack } from './Layout.tsx';
import styles from './Page.module.css';

interface Props {
  title: string;
  lead?: ReactNode;
  back?: { to: string; label: string };
  actions?: ReactNode;
  children?: ReactNode;
}

/** Follows the page's title in the browser's tab. */
export const SiteName = createContext('');

/** Names the tab, and moves focus to the heading as a page load would. */
export function PageTitle({ children }: { children: string }): ReactNode {
  const siteName = use(SiteName);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    document.title = `${children} · ${siteName}`;
  }, [children, siteName]);
  useEffect(() => {
    if (document.activeElement?.matches('input, textarea, select')) return;
    heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <h1 ref={heading} tabIndex={-1}>
      {children}
    </h1>
  );
}

export function Page({ title, lead, back, actions, children }: Props): ReactNode {
  return (
    <Stack gap="loose">
      <Stack gap="tight">
        {back && (
          <Link to={back.to} className={styles.back}>
            <ChevronLeft /> {back.label}
          </Link>
        )}
        <Row isSpread>
          <PageTitle key={title}>{title}</PageTitle>
          {actions && <Row>{actions}</Row>}
        </Row>
        {lead && <p className={styles.lead}>{lead}</p>}
      </Stack>
      {children}
    </Stack>
  );
}
