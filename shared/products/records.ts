import * as z from 'zod';
import { date } from '#shared/lib/api/scalars.ts';
import { defineRecord } from '#shared/project/record-definition.ts';
import { productSchema } from './product.ts';
import { standardProduct } from './shipped-products.ts';

/** The project's own copy of its product, so that editing the product leaves the project alone. */
const product = defineRecord({
  kind: 'product',
  label: 'Product',
  audience: 'staff',
  schema: z.object({
    pinned: productSchema.default(standardProduct),
    /** The date of the decision that the applicant was given when a fund manager moved the project to this product. */
    toldDate: date.optional(),
  }),
});

export const productRecords = [product] as const;
