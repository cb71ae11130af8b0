import Chip from '@mui/material/Chip';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Role } from '../../../../rules/access/roles';

// The moderator's yellow is fixed, because the light theme's primary colour is brown.
const COLORS = {
  ADMIN: { bgcolor: 'error.main', color: 'error.contrastText' },
  MOD: { bgcolor: '#F2B134', color: '#0C1715' },
  USER: { bgcolor: 'text.secondary', color: 'background.paper' },
};

export function RoleBadge({ role }: { role: Role }): ReactNode {
  const { t } = useTranslation('profile');
  return <Chip component="span" variant="filled" label={t(`role.${role}`)} sx={COLORS[role]} />;
}
