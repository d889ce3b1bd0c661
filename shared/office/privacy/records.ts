import * as z from 'zod';
import { instant } from '#shared/lib/api/scalars.ts';
import { defineRecord } from '#shared/project/record-definition.ts';

const erasure = defineRecord({
  kind: 'erasure',
  label: 'Erasure',
  audience: 'staff',
  schema: z.object({ at: instant.nullable().default(null) }),
});

export const privacyRecords = [erasure] as const;
