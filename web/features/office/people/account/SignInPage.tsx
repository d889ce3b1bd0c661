import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, Navigate, useLocation, useSearchParams } from 'react-router';
import { type Site, useSite } from '#web/data/site.ts';
import { useRootStore } from '#web/data/store.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Card, Row } from '#web/ui/Layout.tsx';
import { Page } from '#web/ui/Page.tsx';
import { Callout, ErrorMessage } from '#web/ui/Status.tsx';
import SignInForm from './SignInForm.tsx';
import { givePassword } from './sign-in.ts';

function DemoAccounts({ accounts }: { accounts: Site['sampleAccounts'] }): ReactNode {
  const { signedIn } = useRootStore();
  const signIn = useMutation({
    mutationFn: async ({ email, password }: Site['sampleAccounts'][number]) => {
      if ((await givePassword(email, password)) !== 'done') throw new Error(`Sign in as ${email} with the form above.`);
      await signedIn();
    },
  });
  return (
    <Card title="Try the demo as">
      <ErrorMessage error={signIn.error} />
      <Row>
        {accounts.map((account) => (
          <Button key={account.email} isBusy={signIn.isPending} onClick={() => signIn.mutate(account)}>
            {account.label}
          </Button>
        ))}
      </Row>
    </Card>
  );
}

export default function SignInPage(): ReactNode {
  const { user } = useRootStore();
  const next = useSearchParams()[0].get('next') ?? '';
  const known: { email?: string; news?: string } = useLocation().state ?? {};
  const accounts = useSite().data?.sampleAccounts ?? [];
  if (user)
    return <Navigate to={/^\/(applications|desk|account|notices)\b/.test(next) ? next : '/applications'} replace />;
  return (
    <Page title="Sign in">
      {known.news && <Callout tone="good">{known.news}</Callout>}
      <Card>
        <SignInForm email={known.email} />
        <Link to="/reset-password">I forgot my password</Link>
      </Card>
      <p>
        New here? <Link to="/register">Create an account</Link>
      </p>
      {accounts.length > 0 && <DemoAccounts accounts={accounts} />}
    </Page>
  );
}
