import type { ReactNode } from 'react';
import { formatDate } from '#shared/lib/values/dates.ts';
import type { OtherProduct } from '#shared/products/routes.ts';
import type { Action } from '#shared/project/schemas.ts';
import { useApi } from '#web/data/queries.ts';
import { useMove, useProject } from '#web/project/open-project.ts';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Facts } from '#web/ui/Facts.tsx';
import { Controls } from '#web/ui/form/Controls.tsx';
import { SubmitForm } from '#web/ui/form/SubmitForm.tsx';
import { useForm } from '#web/ui/form/use-form.ts';
import { Callout, Loaded } from '#web/ui/Status.tsx';

interface Props {
  action: Action;
  onClose: () => void;
}

function Outcome({ name, whyNot, outcome }: OtherProduct): ReactNode {
  if (!outcome) return <Callout tone="wrong">{whyNot}</Callout>;
  if (outcome.goesBack) {
    return (
      <Callout tone="soon" title="It goes back to the applicant">
        {name} needs more than they have given. Documents and checks stay, and each review is signed off again.
      </Callout>
    );
  }
  return (
    <Facts
      rows={[
        ['Stays done', outcome.kept.join('; ')],
        ['Dropped, or to do again', outcome.dropped.join('; ')],
        ['Next', outcome.opens.join('; ')],
        ['The applicant is told to expect a decision by', outcome.expectedOn && formatDate(outcome.expectedOn)],
      ]}
    />
  );
}

function Choice({ action, onClose, products }: Props & { products: readonly OtherProduct[] }): ReactNode {
  const options = Object.fromEntries(products.map(({ key, name }) => [key, name]));
  const form = useForm({
    product: { kind: 'choice', label: 'Move it to', options, required: true },
    reason: { kind: 'longText', label: action.reasonLabel ?? '', required: true },
  });
  const move = useMove();
  const chosen = products.find(({ key }) => key === form.values.product);
  const submit = (): Promise<void> => move.mutateAsync({ action: action.action, ...form.values }).then(onClose);
  return (
    <SubmitForm form={form} label="Move it" onSubmit={submit} onCancel={onClose}>
      <Controls form={form} only={['product']} />
      {chosen && <Outcome {...chosen} key={chosen.key} />}
      <Controls form={form} only={['reason']} />
    </SubmitForm>
  );
}

/** Shows what a move to each product would do, before it is made. */
export function ChangeProductDialog(props: Props): ReactNode {
  const query = useApi('GET /projects/{id}/products', { params: { id: useProject().project.id } });
  return (
    <Dialog title={props.action.label} onClose={props.onClose}>
      <Loaded query={query}>{(products) => <Choice {...props} products={products} />}</Loaded>
    </Dialog>
  );
}
