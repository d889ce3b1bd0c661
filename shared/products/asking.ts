import { mapValues } from '#shared/lib/objects.ts';
import type { Settings } from '#shared/office/settings/schema.ts';
import type { Project } from '#shared/project/model.ts';
import type { Asking } from '#shared/project/schemas.ts';
import { ownSlotName } from './own-slots.ts';
import type { Product } from './product.ts';

/** A draft follows its product as it is edited. From submission on, the project's own copy holds. */
export function currentProduct({ head, records }: Project, { products }: Pick<Settings, 'products'>): Product {
  const { pinned } = records.product;
  return (head.submittedAt === null && products.find(({ key }) => key === pinned.key)) || pinned;
}

const COMPANY_LISTS = ['company', 'soleProprietor'];
const IDENTITY_DOCUMENTS = 'allDirectors';

/**
 * A product can inherit the fund's own checklist, which may lack the identity documents that compliance must accept.
 * Standard follows that checklist exactly, as it did before there were products.
 */
function withIdentity({ key }: Product, name: string, list: string[]): string[] {
  const isLacking = key !== 'standard' && COMPANY_LISTS.includes(name) && !list.includes(IDENTITY_DOCUMENTS);
  return isLacking ? [...list, IDENTITY_DOCUMENTS] : list;
}

export function askingOf(product: Product, settings: Pick<Settings, 'checklists'>): Asking {
  const { key, name, serves, questions, agreements, documents, ownDocuments } = product;
  const slotFor = (listed: string): string =>
    ownDocuments.some((own) => own.key === listed) ? ownSlotName(listed) : listed;
  // A deed of suretyship needs the director's address and marital status.
  const implied = agreements === null || agreements.includes('suretyship') ? ['directorDetails'] : [];
  return {
    ...{ key, name, serves, ownDocuments },
    questions: questions && [...new Set([...questions, ...implied])],
    checklists: mapValues<string, string[], string[]>({ ...settings.checklists, ...documents }, (list, listName) =>
      withIdentity(product, listName, list).map(slotFor),
    ),
  };
}

export function askingOn(project: Project, settings: Settings): Asking {
  return askingOf(currentProduct(project, settings), settings);
}
