import { type ReactNode, useEffect, useRef, useState } from 'react';
import SignaturePad from 'signature_pad';
import { isDrawn } from '#shared/lib/values/signature.ts';
import { Button } from '#web/ui/Button.tsx';
import { Row } from '#web/ui/Layout.tsx';
import { FieldGroup, TextField, type ValueProps } from './Field.tsx';
import styles from './form.module.css';

/** Small enough that the drawing stays within a signature's size limit. */
const PAD = { width: 480, height: 160 };

function Pad({ value, onChange }: Pick<ValueProps, 'value' | 'onChange'>): ReactNode {
  const element = useRef<HTMLCanvasElement>(null);
  const latest = useRef({ value, onChange });
  latest.current = { value, onChange };
  useEffect(() => {
    const canvas = element.current;
    if (!canvas) return undefined;
    // A dialog has no width yet as it opens.
    const width = canvas.offsetWidth || PAD.width;
    const pad = new SignaturePad(canvas);
    const scaleTo = (shownWidth: number): void => {
      const scale = PAD.width / shownWidth;
      canvas.getContext('2d')?.setTransform(scale, 0, 0, scale, 0, 0);
    };
    scaleTo(width);
    // The phone may have been turned since the last stroke.
    pad.addEventListener('beginStroke', () => scaleTo(canvas.offsetWidth));
    if (isDrawn(latest.current.value))
      pad.fromDataURL(latest.current.value, { width, height: (width * PAD.height) / PAD.width });
    pad.addEventListener('endStroke', () => latest.current.onChange(pad.toDataURL()));
    return () => pad.off();
  }, []);
  return <canvas ref={element} {...PAD} className={styles.pad} role="img" aria-label="Draw your signature here" />;
}

/** A typed name or a drawing. Typing comes first because it works by keyboard. */
export function SignatureField({ value, onChange, ...field }: ValueProps): ReactNode {
  const [isDrawing, setDrawing] = useState(isDrawn(value));
  const [clearings, setClearings] = useState(0);
  const restart = (drawing: boolean): void => {
    setDrawing(drawing);
    setClearings(clearings + 1);
    onChange('');
  };
  return (
    <FieldGroup {...field}>
      {isDrawing ? (
        <Pad key={clearings} value={value} onChange={onChange} />
      ) : (
        <TextField
          label="Type your full name"
          isLabelHidden
          input={{ placeholder: 'Type your full name' }}
          value={value}
          onChange={onChange}
        />
      )}
      <Row>
        <Button look="quiet" onClick={() => restart(!isDrawing)}>
          {isDrawing ? 'Type it instead' : 'Draw it instead'}
        </Button>
        {isDrawing && (
          <Button look="quiet" onClick={() => restart(true)}>
            Clear
          </Button>
        )}
      </Row>
    </FieldGroup>
  );
}

export function SignatureMark({ mark }: { mark: string }): ReactNode {
  return isDrawn(mark) ? <img src={mark} alt="A drawn signature" className={styles.mark} /> : <i>{mark}</i>;
}
