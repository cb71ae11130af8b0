import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useMatch } from 'react-router-dom';
import type { NavLink } from './nav-links';

export function NavButton({ label, href, onClick }: NavLink & { onClick?: () => void }): ReactNode {
  const { t } = useTranslation();
  const isCurrent = useMatch(href) !== null;
  return (
    <Button
      href={href}
      onClick={onClick}
      aria-current={isCurrent ? 'page' : undefined}
      sx={{
        px: 1.5,
        minWidth: 0,
        justifyContent: 'start',
        whiteSpace: 'nowrap',
        fontWeight: 400,
        color: 'text.secondary',
        '&:hover': { color: 'text.primary' },
        '&[aria-current]': {
          color: 'primary.main',
          textDecoration: 'underline',
          textUnderlineOffset: 8,
        },
      }}
    >
      {t(label)}
    </Button>
  );
}
