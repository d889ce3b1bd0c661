import type { ReactNode } from 'react';
import { Navigate, Route, Routes, useNavigate, useParams } from 'react-router';
import { applicationTypes } from '#shared/application/form/application-form.ts';
import { limits } from '#shared/lib/limits.ts';
import { entriesOf } from '#shared/lib/objects.ts';
import { formatMoney } from '#shared/lib/values/money.ts';
import { planOfProduct } from '#shared/products/plan-of.ts';
import type { Product } from '#shared/products/product.ts';
import { planLabels } from '#shared/products/shipped-plans.ts';
import { shippedProducts } from '#shared/products/shipped-products.ts';
import { useHasRole } from '#web/data/me.ts';
import type { SectionProps } from '#web/features/office/settings/SettingsCard.tsx';
import { ButtonLink } from '#web/ui/Button.tsx';
import { Card, Muted, Row } from '#web/ui/Layout.tsx';
import { Badge } from '#web/ui/Status.tsx';
import { ProductEditor } from './ProductEditor.tsx';
import { Promises } from './Promises.tsx';

const HOME = '/desk/settings/products';

function describeRange({ serves }: Product): string {
  const kinds = entriesOf(applicationTypes).filter(([kind]) => serves.applicationTypes.includes(kind));
  const orders = kinds.map(([, label]) => label.toLowerCase()).join(' or ') || 'any order';
  return `For ${orders}, ${serves.upTo === null ? 'of any size' : `up to ${formatMoney(serves.upTo)}`}.`;
}

function List({ settings }: SectionProps): ReactNode {
  const mayEdit = useHasRole('administrator');
  const mayAdd = mayEdit && settings.products.length < limits.products;
  return (
    <>
      {settings.products.map((product) => (
        <Card
          key={product.key}
          title={product.name}
          actions={<Badge tone={product.isOn ? 'good' : 'neutral'}>{product.isOn ? 'Offered' : 'Switched off'}</Badge>}
        >
          <p>
            {describeRange(product)}{' '}
            <Muted>{`Version ${product.version}, on the ${planLabels[product.plan]} plan.`}</Muted>
          </p>
          <Promises plan={planOfProduct(product)} settings={settings} />
          <Row>
            <ButtonLink to={`${HOME}/${product.key}`}>{`${mayEdit ? 'Edit' : 'Open'} ${product.name}`}</ButtonLink>
            {mayAdd && (
              <ButtonLink
                look="quiet"
                to={`${HOME}/add/copy/${product.key}`}
                aria-label={`Make a copy of ${product.name}`}
              >
                Make a copy
              </ButtonLink>
            )}
          </Row>
        </Card>
      ))}
      {mayAdd && (
        <Card title="Add a product">
          <Muted>Start from one of the three plans. A product keeps its plan.</Muted>
          <Row>
            {shippedProducts.map(({ key, plan }) => (
              <ButtonLink key={key} to={`${HOME}/add/plan/${key}`}>{`From the ${planLabels[plan]} plan`}</ButtonLink>
            ))}
          </Row>
        </Card>
      )}
    </>
  );
}

function Editing({ settings }: SectionProps): ReactNode {
  const { key, source } = useParams();
  const navigate = useNavigate();
  const product = (source === 'plan' ? shippedProducts : settings.products).find((each) => each.key === key);
  if (!product) return <Navigate to={HOME} replace />;
  if (!source) return <ProductEditor key={key} settings={settings} start={product} />;
  const start = { ...product, key: '', name: '', isOn: false };
  return <ProductEditor key={`${source}/${key}`} settings={settings} start={start} onSaved={() => navigate(HOME)} />;
}

export function Products({ settings }: SectionProps): ReactNode {
  return (
    <Routes>
      <Route index element={<List settings={settings} />} />
      <Route path=":key" element={<Editing settings={settings} />} />
      <Route path="add/:source/:key" element={<Editing settings={settings} />} />
    </Routes>
  );
}
