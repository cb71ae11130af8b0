import Button, { type ButtonProps } from '@mui/material/Button';
import copyToClipboard from 'copy-to-clipboard';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

type CopyButtonProps = ButtonProps & { text: string; label: string };

export function CopyButton({ text, label, ...props }: CopyButtonProps): ReactNode {
  const { t } = useTranslation();
  const [copied, setCopied] = useState<string | null>(null);

  async function copy(): Promise<void> {
    // `navigator.clipboard` is missing on plain http, where this library still works.
    if (await copyToClipboard(text)) setCopied(text);
  }

  return (
    <Button variant="outlined" aria-live="polite" {...props} onClick={() => void copy()}>
      {copied === text ? t('actions.copied') : label}
    </Button>
  );
}
