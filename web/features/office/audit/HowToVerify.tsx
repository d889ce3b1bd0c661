import type { ReactNode } from 'react';
import { API_PREFIX } from '#shared/lib/api/route.ts';
import { Card } from '#web/ui/Layout.tsx';
import styles from './audit.module.css';

export function HowToVerify(): ReactNode {
  return (
    <Card title="Proving that a pack is unchanged">
      <p>
        The fund signs a list of every file in the pack. Save{' '}
        <a href={`${API_PREFIX}/audit/key`} download="PUBLIC.pem">
          the fund's public key
        </a>
        , then run:
      </p>
      <code className={styles.command}>spfund verify PACK.zip --key PUBLIC.pem</code>
      <p>The README in the pack shows how to check it with only sha256sum and openssl.</p>
    </Card>
  );
}
