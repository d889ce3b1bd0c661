import type { Records } from '#shared/engine/records.ts';
import { defineFields, type ValuesOf } from '#shared/lib/forms/definition.ts';
import { entriesOf } from '#shared/lib/objects.ts';
import type { Settings } from '#shared/office/settings/schema.ts';

/** Each replaces one of the standard prices. Empty means the standard one. */
export const specialPriceFields = defineFields({
  specialMarginPercent: { kind: 'percent', label: 'Margin over prime' },
  specialInitiationFeePercent: { kind: 'percent', label: 'Initiation fee' },
  specialAdministrationFeePercent: { kind: 'percent', label: 'Administration fee' },
  specialLegalFee: { kind: 'money', label: 'Legal fee, before VAT' },
});

export type SpecialPrices = ValuesOf<typeof specialPriceFields>;

/** The prices that need no further approval: the product's, and the fund's where the product has none. */
export function listPrices(
  { records }: { records: Pick<Records, 'product'> },
  { settings }: { settings: Settings },
): Settings['prices'] {
  return { ...settings.prices, ...Object.fromEntries(entriesOf(records.product.pinned.prices)) };
}

export function pricesOf(special: SpecialPrices, standard: Settings['prices']): Settings['prices'] {
  return {
    ...standard,
    marginOverPrimePercent: special.specialMarginPercent || standard.marginOverPrimePercent,
    initiationFeePercent: special.specialInitiationFeePercent || standard.initiationFeePercent,
    administrationFeePercent: special.specialAdministrationFeePercent || standard.administrationFeePercent,
    legalFee: special.specialLegalFee || standard.legalFee,
  };
}
