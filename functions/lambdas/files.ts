import { serve } from '#functions/http/api.ts';
import { fileEndpoints } from '#functions/project/files/endpoints.ts';

export const handler = serve([fileEndpoints]);
