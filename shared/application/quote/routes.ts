import * as z from 'zod';
import { defineRoutes } from '#shared/lib/api/route.ts';
import { money, percent, positiveMoney, typed, typedMoney } from '#shared/lib/api/scalars.ts';
import { readDays } from '#shared/lib/values/counts.ts';

const TERM_MESSAGE = 'Enter a whole number of days, from 1 to 3650.';

export const termDays = z
  .union([z.number(), typed(readDays).transform(Number)], TERM_MESSAGE)
  .pipe(z.int(TERM_MESSAGE).min(1, TERM_MESSAGE).max(3650, TERM_MESSAGE));

export const quoteSchema = z.object({
  orderValueIncl: money,
  capital: money,
  termDays: z.int(),
  primeInterestRate: percent,
  annualRatePercent: percent,
  interest: money,
  initiationFeeIncl: money,
  administrationFeeIncl: money,
  legalFeeIncl: money,
  fundingCost: money,
  fundingRepayment: money,
  grossProfit: money,
  profitAfterFunding: money,
});

export const pricingRoutes = defineRoutes('meta', 'Prices', {
  'POST /quote': {
    summary: "What funding would cost on today's prices, and the profit left after it.",
    who: 'public',
    body: z.object({
      orderValueIncl: positiveMoney,
      capital: positiveMoney,
      termDays,
      projectCosts: z
        .preprocess((costs: string | null | undefined) => costs || undefined, typedMoney.optional())
        .optional(),
      isUnderCreditAct: z.boolean().optional(),
    }),
    reply: quoteSchema,
  },
});
