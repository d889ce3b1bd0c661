import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { normalise, withDefaults } from '#shared/lib/forms/values.ts';
import { limits } from '#shared/lib/limits.ts';
import { branchCodeWarning } from '#shared/lib/values/banks.ts';
import { fromCents, toCents, typedCents } from '#shared/lib/values/money.ts';
import { type Payee, payeeFields, requestForm } from '#shared/money/drawdowns/forms.ts';
import type { PaymentsView } from '#shared/money/payments/schemas.ts';
import { Holds } from '#web/features/money/payments/DrawdownSummary.tsx';
import { AccountNumber, PayeeLine } from '#web/features/money/payments/PaymentLine.tsx';
import { usePayments } from '#web/features/money/payments/payments.ts';
import { MoveButton } from '#web/project/MoveDialog.tsx';
import { useProject } from '#web/project/open-project.ts';
import { SaveProblems } from '#web/project/SaveState.tsx';
import { useDraft } from '#web/project/use-draft.ts';
import { Button } from '#web/ui/Button.tsx';
import { Figures, Money } from '#web/ui/Facts.tsx';
import { DoubtNote } from '#web/ui/form/Field.tsx';
import { RemoveButton, UndoRemoval } from '#web/ui/form/Remove.tsx';
import { removeRow } from '#web/ui/form/rows.ts';
import { Card, Muted, Prose, Row } from '#web/ui/Layout.tsx';
import { Page } from '#web/ui/Page.tsx';
import { Badge, Callout, Loaded } from '#web/ui/Status.tsx';
import { EditSupplier } from './EditSupplier.tsx';
import { SignRequest } from './SignRequest.tsx';
import { paidSuppliers, supplierFaults } from './supplier.ts';

interface SupplierProps {
  payee: Payee;
  index: number;
  onChange: () => void;
  onRemove: () => void;
}

function Supplier({ payee: typed, index, onChange, onRemove }: SupplierProps): ReactNode {
  const { today } = useProject();
  const payee = normalise(payeeFields, typed, today);
  const name = payee.beneficiaryCompanyName || `Supplier ${index + 1}`;
  return (
    <PayeeLine name={name} amount={fromCents(typedCents(payee.capitalAmount))}>
      {payee.accountNo && (
        <Muted>
          <AccountNumber account={{ ...payee, accountNumber: payee.accountNo }} />
        </Muted>
      )}
      <DoubtNote doubt={branchCodeWarning(payee)} />
      <div data-field={`payees.${index}`}>
        <Row>
          {supplierFaults(payee, today).length > 0 && <Badge>Not complete</Badge>}
          <Button look="quiet" aria-label={`Change ${name}`} onClick={onChange}>
            Change
          </Button>
          <RemoveButton aria-label={`Remove ${name}`} onClick={onRemove}>
            Remove
          </RemoveButton>
        </Row>
      </div>
    </PayeeLine>
  );
}

function Request({ payments }: { payments: PaymentsView }): ReactNode {
  const { arrival } = useProject();
  const draft = useDraft(requestForm);
  const [search, setSearch] = useSearchParams();
  const { payees } = draft.values;
  const asked = payees.reduce((total, payee) => total + typedCents(payee.capitalAmount), 0);
  const edit = (index: number): void => setSearch({ supplier: String(index + 1) });
  const add = (payee: Payee): void => {
    draft.set('payees', [...payees, payee]);
    edit(payees.length);
  };

  const index = Number(search.get('supplier')) - 1;
  const editing = payees[index];
  if (editing) {
    const available = toCents(payments.undrawn) - asked + typedCents(editing.capitalAmount);
    return (
      <EditSupplier draft={draft} index={index} payee={editing} available={available} onDone={() => setSearch({})} />
    );
  }

  const isListed = (known: Payee): boolean => payees.some(({ accountNo }) => accountNo === known.accountNo);
  const figures = [
    ['Left to draw', <Money key="left" amount={payments.undrawn} />],
    ['In this request', <Money key="asked" amount={fromCents(asked)} />],
  ] as const;
  return (
    <Page title="Ask for a payment" lead="We pay your suppliers directly. Have each one’s quote and bank letter ready.">
      {arrival?.action === 'sendBack' && (
        <Callout title="We sent your request back">
          <Prose>{arrival.reason}</Prose>
        </Callout>
      )}
      <Holds payments={payments} />
      <SaveProblems draft={draft} />
      <Figures rows={figures} />
      <Card title="Suppliers to pay">
        {[...payees.entries()].map(([at, payee]) => (
          <Supplier
            key={at}
            payee={payee}
            index={at}
            onChange={() => edit(at)}
            onRemove={() => removeRow(draft, 'payees', at)}
          />
        ))}
        <UndoRemoval form={draft} name="payees" />
        {payees.length < limits.listLines && (
          <Row>
            <Button look={payees.length === 0 ? 'primary' : 'secondary'} onClick={() => add(withDefaults(payeeFields))}>
              <Plus /> Add a supplier
            </Button>
            {paidSuppliers(payments)
              .filter((known) => !isListed(known))
              .map((known) => (
                <Button key={known.beneficiaryCompanyName} onClick={() => add(known)}>
                  Pay {known.beneficiaryCompanyName} again
                </Button>
              ))}
          </Row>
        )}
      </Card>
      <SignRequest draft={draft} />
      <Row>
        <MoveButton action="cancelDrawdown" look="quiet">
          <p>We will forget what you have filled in here. You can start another request at any time.</p>
        </MoveButton>
      </Row>
    </Page>
  );
}

export default function RequestPayment(): ReactNode {
  return <Loaded query={usePayments()}>{(payments) => <Request payments={payments} />}</Loaded>;
}
