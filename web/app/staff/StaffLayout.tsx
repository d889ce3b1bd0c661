import { Bell, CircleUserRound, LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { NavLink, Outlet } from 'react-router';
import { Brand } from '#web/app/Brand.tsx';
import { DemoNote, SkipLink } from '#web/app/Frame.tsx';
import { PageBoundary } from '#web/app/PageBoundary.tsx';
import { RefusedWork } from '#web/app/unsent/RefusedWork.tsx';
import { useMe } from '#web/data/me.ts';
import { useUnreadCount } from '#web/data/notices.ts';
import { useRootStore } from '#web/data/store.tsx';
import { useApprovalsToDecide } from '#web/features/office/changes/approvals.ts';
import type { StaffPage } from '#web/project/screens.ts';
import { useMyWork } from '#web/project/staff/my-work.ts';
import { Button } from '#web/ui/Button.tsx';
import { OfflineProjects } from './OfflineProjects.tsx';
import { SearchBox } from './SearchBox.tsx';
import styles from './StaffLayout.module.css';

function Count({ count, of }: { count: string; of: string }): ReactNode {
  return (
    count && (
      <span className={styles.count}>
        {count}
        <span className="visually-hidden"> {of}</span>
      </span>
    )
  );
}

function WorkCount(): ReactNode {
  const { data = [], loadMore } = useMyWork();
  const count = data.length + useApprovalsToDecide().length;
  return <Count count={count > 0 ? `${count}${loadMore ? '+' : ''}` : ''} of="waiting" />;
}

export function StaffLayout({ pages }: { pages: readonly StaffPage[] }): ReactNode {
  const { signOut } = useRootStore();
  return (
    <div className={styles.layout} data-side="staff">
      <header className={styles.side}>
        <SkipLink />
        <Brand to="/desk" />
        <SearchBox />
        <nav aria-label="Main" className={styles.menu}>
          {pages.map(
            ({ path, label, Icon }) =>
              Icon && (
                <NavLink key={path} to={path ? `/desk/${path}` : '/desk'} end={!path}>
                  <Icon /> {label} {!path && <WorkCount />}
                </NavLink>
              ),
          )}
          <NavLink to="/notices" className={styles.personal}>
            <Bell /> Notices <Count count={useUnreadCount()} of="unread" />
          </NavLink>
          <NavLink to="/account">
            <CircleUserRound /> Account
          </NavLink>
        </nav>
        <div className={styles.me}>
          <strong>{useMe().fullName}</strong>
          <Button look="quiet" onClick={signOut}>
            <LogOut /> Sign out
          </Button>
        </div>
        <div className={styles.note}>
          <DemoNote />
        </div>
      </header>
      <main id="main" tabIndex={-1} className={styles.main}>
        <RefusedWork />
        <OfflineProjects />
        <PageBoundary>
          <Outlet />
        </PageBoundary>
      </main>
    </div>
  );
}
