import type { ComponentProps, ReactNode } from 'react';
import { Link, type LinkProps } from 'react-router';
import styles from './Button.module.css';
import { classes } from './classes.ts';

/** Use one `primary` on a screen. `danger` is for what can't be undone. */
export type Look = 'primary' | 'secondary' | 'quiet' | 'danger';

export function buttonClass(look: Look = 'secondary'): string {
  return classes(styles.button, styles[look]);
}

interface Props extends ComponentProps<'button'> {
  look?: Look;
  /** It keeps its focus, but takes no second click. */
  isBusy?: boolean;
}

export function Button({ look, isBusy, className, onClick, type = 'button', ...rest }: Props): ReactNode {
  return (
    <button
      {...rest}
      type={type}
      className={classes(buttonClass(look), className)}
      aria-disabled={isBusy || rest['aria-disabled']}
      aria-busy={isBusy}
      onClick={isBusy ? (event) => event.preventDefault() : onClick}
    />
  );
}

export function ButtonLink({ look, className, ...rest }: LinkProps & { look?: Look }): ReactNode {
  return <Link {...rest} className={classes(buttonClass(look), className)} />;
}
