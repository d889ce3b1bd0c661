import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Button } from '#web/ui/Button.tsx';
import { Muted, Row, Stack } from '#web/ui/Layout.tsx';
import { Callout, ErrorMessage } from '#web/ui/Status.tsx';

export function ResendCode({ send }: { send: () => Promise<unknown> }): ReactNode {
  const resend = useMutation({ mutationFn: send });
  return (
    <Stack gap="tight">
      <Muted>No email after a few minutes? Look in your spam folder.</Muted>
      <Row>
        <Button isBusy={resend.isPending} onClick={() => resend.mutate()}>
          Send a new code
        </Button>
      </Row>
      {resend.isSuccess && <Callout tone="good">We have sent a new code. Use the latest one.</Callout>}
      <ErrorMessage error={resend.error} />
    </Stack>
  );
}
