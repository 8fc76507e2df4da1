import { Button, ButtonLink } from './button.tsx';
import { FormActions } from './form.tsx';

interface SaveActionsProps {
  label: string;
  busy: boolean;
  /** A page to return to, or a way to close the dialog. */
  cancel: string | (() => void);
}

/** 취소 and the button that sends the form. */
export function SaveActions({ label, busy, cancel }: SaveActionsProps) {
  return (
    <FormActions>
      {typeof cancel === 'string' ? (
        <ButtonLink variant="secondary" to={cancel}>
          취소
        </ButtonLink>
      ) : (
        <Button variant="secondary" onClick={cancel}>
          취소
        </Button>
      )}
      <Button type="submit" loading={busy}>
        {label}
      </Button>
    </FormActions>
  );
}
