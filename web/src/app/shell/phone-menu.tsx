import Button from '@mui/material/Button';
import Drawer from '@mui/material/Drawer';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSignOut } from '../../features/accounts/use-sign-out';
import { useViewer } from '../../lib/viewer/use-viewer';
import { FailureAlert } from '../../ui/feedback/failure-alert';
import { MenuPanel } from './menu-panel';
import { NavButton } from './nav-button';
import { accountLinks, visitorLinks, type NavLink } from './nav-links';
import { useReturnPath } from './use-return-path';

export default function PhoneMenu({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const viewer = useViewer();
  const next = useReturnPath();
  const { signOut, pending, failures } = useSignOut();
  const show = (link: NavLink): ReactNode => (
    <NavButton key={link.href} {...link} onClick={onClose} />
  );

  return (
    <Drawer
      open
      anchor="right"
      onClose={onClose}
      slotProps={{ paper: { 'aria-label': t('nav.menu') } }}
    >
      <MenuPanel onClose={onClose}>
        {viewer && !viewer.temporaryUntil ? (
          <>
            <Typography variant="h4" component="p" sx={{ px: 1.5, py: 1 }}>
              {viewer.displayName}
            </Typography>
            {accountLinks(viewer.role).map(show)}
            <Button
              variant="outlined"
              color="inherit"
              disabled={pending}
              onClick={signOut}
              sx={{ my: 1 }}
            >
              {t('nav.signOut')}
            </Button>
            <FailureAlert
              failures={failures}
              describeFailure={(reason) => t('nav.signOutFailed', { reason })}
            />
          </>
        ) : (
          visitorLinks(next).map(show)
        )}
      </MenuPanel>
    </Drawer>
  );
}
