import * as z from 'zod';
import { defineRoutes } from '#shared/lib/api/route.ts';
import { settingsSchema } from './schema.ts';

export const metaRoutes = defineRoutes('meta', 'About the service', {
  'GET /openapi.json': { summary: 'This description.', who: 'public', reply: { contentType: 'application/json' } },
  'GET /site': {
    summary: "What the site needs before anyone signs in: the fund's brand and public rules, and where to sign in.",
    who: 'public',
    reply: settingsSchema
      .pick({ brand: true, ownershipFloorPercent: true, checklists: true, validMonths: true })
      .extend({
        signIn: z.object({
          userPoolId: z.string(),
          clientId: z.string(),
          endpoint: z.string().optional(),
          flow: z.enum(['USER_SRP_AUTH', 'USER_PASSWORD_AUTH']),
        }),
        /** Shortcuts for the sign-in page. Only a demo fund has any. */
        sampleAccounts: z.array(z.object({ label: z.string(), email: z.string(), password: z.string() })),
      }),
  },
});
