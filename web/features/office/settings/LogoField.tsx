import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { logoLimits } from '#shared/office/settings/labels.ts';
import { Button } from '#web/ui/Button.tsx';
import { FieldGroup, type ValueProps } from '#web/ui/form/Field.tsx';
import { FilePicker } from '#web/ui/form/FileField.tsx';
import { Row } from '#web/ui/Layout.tsx';
import styles from './settings.module.css';

/** Draws the picture again as a PNG, smaller each time until it fits. */
async function logoFrom(file: File): Promise<string> {
  const picture = await createImageBitmap(file).catch(() => {
    throw new Error('This is not a picture that can be used. Choose a PNG, JPEG or WebP file.');
  });
  for (let scale = Math.min(1, logoLimits.pixels / Math.max(picture.width, picture.height)); ; scale *= 0.8) {
    const canvas = document.createElement('canvas');
    canvas.width = Math.max(1, Math.floor(picture.width * scale));
    canvas.height = Math.max(1, Math.floor(picture.height * scale));
    canvas.getContext('2d')?.drawImage(picture, 0, 0, canvas.width, canvas.height);
    const logo = canvas.toDataURL('image/png');
    if (logo.length * 0.75 <= logoLimits.bytes) return logo;
  }
}

export function LogoField({ value, onChange }: Omit<ValueProps, 'label'>): ReactNode {
  const choose = useMutation({ mutationFn: logoFrom, onSuccess: (logo) => onChange(logo) });
  return (
    <FieldGroup label="Logo" isOptional name="logo" hint="A square picture works best." error={choose.error?.message}>
      <Row>
        {value && <img className={styles.logo} src={value} alt="The logo" />}
        <FilePicker input={{ accept: '.png,.jpg,.jpeg,.webp' }} onPick={([file]) => file && choose.mutate(file)}>
          Choose a picture
        </FilePicker>
        {value && (
          <Button look="quiet" onClick={() => onChange('')}>
            Remove the logo
          </Button>
        )}
      </Row>
    </FieldGroup>
  );
}
