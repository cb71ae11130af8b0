import Button, { type ButtonProps } from '@mui/material/Button';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

type CopyButtonProps = ButtonProps & { text: string; label: string };

export function CopyButton({ text, label, ...props }: CopyButtonProps): ReactNode {
  const { t } = useTranslation();
  const [copied, setCopied] = useState<string | null>(null);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(text);
    } catch {
      // Browsers offer no clipboard to a site on plain http.
      window.prompt(label, text);
    }
  }

  return (
    <Button variant="outlined" aria-live="polite" {...props} onClick={() => void copy()}>
      {copied === text ? t('actions.copied') : label}
    </Button>
  );
}
