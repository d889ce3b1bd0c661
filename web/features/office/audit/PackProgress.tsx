import { useMutation, useQuery } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { describeBytes } from '#shared/lib/limits.ts';
import { formatInstant } from '#shared/lib/values/dates.ts';
import type { PackStatus } from '#shared/office/audit/routes.ts';
import { Button } from '#web/ui/Button.tsx';
import { Muted, Row, Stack } from '#web/ui/Layout.tsx';
import { Callout, ErrorMessage, Loaded } from '#web/ui/Status.tsx';
import styles from './audit.module.css';

const POLL_MS = 1000;

/** A link lasts five minutes, so an older one is replaced. */
const LINK_TRUSTED_MS = 120_000;

interface Props {
  /** Tells one pack from another. */
  name: string;
  ask: () => Promise<PackStatus>;
  retry: () => Promise<unknown>;
}

export function PackProgress({ name, ask, retry }: Props): ReactNode {
  // Every link is logged as an export, so polling stops once the pack is ready.
  const pack = useQuery({
    queryKey: ['pack', name],
    queryFn: ask,
    gcTime: 0,
    staleTime: 'static',
    refetchInterval: ({ state }) => state.data?.status === 'building' && POLL_MS,
  });
  const again = useMutation({ mutationFn: retry, onSuccess: () => pack.refetch() });
  const download = useMutation({
    mutationFn: async () => {
      const isFresh = Date.now() - pack.dataUpdatedAt < LINK_TRUSTED_MS;
      const { data } = isFresh ? pack : await pack.refetch({ throwOnError: true });
      if (data?.url) location.assign(data.url);
    },
  });

  return (
    <Stack gap="tight">
      <Loaded query={pack}>
        {({ status, progress, size, madeAt, problems }) => (
          <>
            {status === 'building' && (
              <label className={styles.progress}>
                Checking the history and gathering the files: {progress}%
                <progress max={100} value={progress} />
              </label>
            )}
            {status === 'ready' && (
              <Row>
                <Button look="primary" isBusy={download.isPending} onClick={() => download.mutate()}>
                  <Download /> Download the pack
                </Button>
                <span role="status">
                  <Muted>
                    {describeBytes(size ?? 0)}, signed on {madeAt && formatInstant(madeAt)}
                  </Muted>
                </span>
              </Row>
            )}
            {status === 'failed' && (
              <Callout tone="wrong" title="The pack was not made">
                <ul>
                  {problems.map((problem) => (
                    <li key={problem}>{problem}</li>
                  ))}
                </ul>
                <Button isBusy={again.isPending} onClick={() => again.mutate()}>
                  Try again
                </Button>
              </Callout>
            )}
          </>
        )}
      </Loaded>
      <ErrorMessage error={download.error ?? again.error} />
    </Stack>
  );
}
