import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';
import { isCurrentLink, type NavLink } from './nav-links';

export function NavButton({ label, href, onClick }: NavLink & { onClick?: () => void }): ReactNode {
  const { t } = useTranslation();
  const isCurrent = isCurrentLink(href, useLocation().pathname);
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
