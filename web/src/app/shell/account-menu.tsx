import ExpandMore from '@mui/icons-material/ExpandMore';
import Button from '@mui/material/Button';
import Menu from '@mui/material/Menu';
import MenuItem from '@mui/material/MenuItem';
import Typography from '@mui/material/Typography';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';
import { useSignOut } from '../../features/accounts/use-sign-out';
import type { ViewerFragment } from '../../lib/viewer/viewer.generated';
import { FailureAlert } from '../../ui/feedback/failure-alert';
import { UserAvatar } from '../../ui/game/user-avatar';
import { RouterLink } from '../../ui/theme/router-link';
import { accountLinks, isCurrentLink } from './nav-links';

export default function AccountMenu({ viewer }: { viewer: ViewerFragment }): ReactNode {
  const { t } = useTranslation();
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const { signOut, pending, failures } = useSignOut();
  const { pathname } = useLocation();
  const close = (): void => setAnchor(null);

  return (
    <>
      <Button
        variant="outlined"
        color="inherit"
        startIcon={
          <span>
            <UserAvatar user={viewer} size={26} />
          </span>
        }
        endIcon={<ExpandMore />}
        aria-haspopup="menu"
        aria-expanded={anchor !== null}
        onClick={(event) => setAnchor(event.currentTarget)}
        sx={{ maxWidth: 220, px: 1.5, py: 0 }}
      >
        <Typography component="span" variant="inherit" noWrap>
          {viewer.displayName}
        </Typography>
      </Button>
      <Menu
        anchorEl={anchor}
        open={anchor !== null}
        onClose={close}
        anchorOrigin={{ vertical: 'bottom', horizontal: 'right' }}
        transformOrigin={{ vertical: -6, horizontal: 'right' }}
      >
        {accountLinks(viewer.role).map(({ label, href }) => (
          <MenuItem
            key={href}
            component={RouterLink}
            href={href}
            onClick={close}
            selected={isCurrentLink(href, pathname)}
            aria-current={isCurrentLink(href, pathname) ? 'page' : undefined}
          >
            {t(label)}
          </MenuItem>
        ))}
        <MenuItem disabled={pending} onClick={signOut}>
          {t('nav.signOut')}
        </MenuItem>
        <FailureAlert
          failures={failures}
          describeFailure={(reason) => t('nav.signOutFailed', { reason })}
        />
      </Menu>
    </>
  );
}
