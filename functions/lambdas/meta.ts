import { serve } from '#functions/http/api.ts';
import { metaEndpoints, pricingEndpoints, productEndpoints } from '#functions/office/settings/site-endpoints.ts';

export const handler = serve([metaEndpoints, pricingEndpoints, productEndpoints]);
